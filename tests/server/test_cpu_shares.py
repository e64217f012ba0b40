"""Processor time is charged to who asked for it, and only they wait."""

import asyncio
import time
import weakref

import pytest

from revelations.server.ops import cpu_shares
from revelations.server.ops.cpu_shares import CpuShares, Payer, Share, in_thread

SHARE = Share("a test", fraction=0.01, burst=0.02)


def burn(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


def payers(*names):
    shares = CpuShares()
    return [Payer(name, (shares.account(SHARE, name),)) for name in names]


async def must_wait(payer):
    waiting = asyncio.create_task(payer.wait())
    for _ in range(5):
        await asyncio.sleep(0)
    return waiting.cancel()


async def on_the_loop():
    await asyncio.sleep(0)
    burn(0.06)


async def in_a_thread():
    await in_thread(burn, 0.06)


async def then_failing():
    burn(0.06)
    raise ValueError


@pytest.mark.parametrize("work", [on_the_loop, in_a_thread, then_failing])
async def test_whoever_passes_their_share_waits_and_whoever_ran_beside_them_does_not(work):
    heavy, light = payers("heavy", "light")

    async def pay(payer, work):
        await payer.pay_for(work)

    await asyncio.gather(
        pay(light, asyncio.sleep(0.01)), pay(heavy, work()), return_exceptions=True
    )

    assert (await must_wait(heavy), await must_wait(light)) == (True, False)


async def test_work_that_is_paid_for_gives_its_result_and_can_be_timed_out():
    (payer,) = payers("a")

    async def patient():
        try:
            async with asyncio.timeout(0.01):
                await asyncio.Event().wait()
        except TimeoutError:
            return "gave up"

    assert await payer.pay_for(patient()) == "gave up"


async def test_a_debt_outlives_its_payer_and_is_forgotten_once_paid(monkeypatch):
    monkeypatch.setattr(cpu_shares, "FORGET_EVERY", 0.01)
    shares = CpuShares()
    forgetting = asyncio.create_task(shares.forget_idle())
    shares.account(SHARE, "heavy").charge(10)
    shares.account(SHARE, "light").charge(0.0001)
    light = weakref.ref(shares.account(SHARE, "light"))

    while light():
        await asyncio.sleep(0.01)

    assert await must_wait(Payer("heavy", (shares.account(SHARE, "heavy"),)))
    forgetting.cancel()
