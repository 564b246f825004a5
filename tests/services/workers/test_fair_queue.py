import asyncio
import threading

from services.workers.fair_queue import FairQueue
from services.workers.threads import Threads


async def test_runners_are_lent_in_the_order_of_asking():
    queue, order = FairQueue(["only"]), []

    async def job(name):
        async with queue.borrow(lambda: ["only"]):
            order.append(name)
            await asyncio.sleep(0)

    await asyncio.gather(*map(job, range(5)))
    assert order == [0, 1, 2, 3, 4]


async def test_a_job_takes_its_usual_runner_or_after_a_wait_another():
    queue = FairQueue(["a", "b"])
    async with (
        queue.borrow(lambda: "ab", usual="b") as first,
        queue.borrow(lambda: "ab", usual="b") as second,
    ):
        assert (first, second) == ("b", "a")


async def test_a_job_cancelled_as_it_is_granted_a_runner_gives_it_back():
    idle = ["only"]
    queue = FairQueue(idle)

    async def job():
        async with queue.borrow(lambda: ["only"]):
            await asyncio.Event().wait()

    async with queue.borrow(lambda: ["only"]):
        waiting = asyncio.create_task(job())
        await asyncio.sleep(0)
    waiting.cancel()
    await asyncio.wait([waiting])
    assert idle == ["only"]


async def test_a_server_with_many_puzzles_leaves_a_thread_to_the_others():
    solver, solved = Threads(), threading.Event()
    held = [asyncio.create_task(solver.run(solved.wait, 60, origin=1)) for _ in range(5)]
    await asyncio.sleep(0)
    assert await solver.run(abs, -1, origin=2) == 1
    assert not any(task.done() for task in held)
    solved.set()
    await asyncio.gather(*held)
