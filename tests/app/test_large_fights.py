import threading

from bot.app.command import Command
from bot.app.unit_of_work import Request
from bot.store.models import Caller


class NoteThread(Command):
    threads: list

    async def run(self, context):
        self.threads.append(threading.current_thread())


async def test_a_large_fight_is_played_off_the_event_loop(fight):
    caller, threads = Caller(user=1, server=int(fight.channel.guild.id), channel=int(fight.channel.id)), []
    await fight.bot.app.run(Request(caller.channel + 1, caller), NoteThread(threads))
    await fight.play("""
        gm /init add name:Rat count:190 at:5 stats:hp 9, ac 1
        gm /effect add target:Rat effect:persistent 1 fire; marked
        gm /init next to:Rat 190 ~ any
        ? Rat 189: hp 8
        gm /undo
        ann /attack target:Rat 7 ~ d20=1
        ann /amend mod:+1
        ann /damage target:Nobody amount:1
        ? refused
        ? Rat 189: hp 9
    """)
    await fight.bot.app.run(Request(caller.channel + 2, caller), NoteThread(threads))
    assert [thread is threading.main_thread() for thread in threads] == [True, False]
