"""Getting messages to Discord: answers, the tracker, reminders, and results that a crash held up."""
