"""A group of 200, half on each of two nodes."""

import time

from tests.support.groups import answer_within, broadcasts, gather_group


async def test_200_answers_in_two_seconds_are_all_kept_and_counted_a_few_times(http, nodes, urls):
    leader, people = await gather_group(http, urls, 200)
    await leader.do("pose")
    for device in people:
        await device.until(lambda device=device: device.room["phase"] == "vote")
        device.messages.clear()
    started = time.monotonic()

    await answer_within(2, people)

    for device in people[:2]:
        await device.until(lambda device=device: device.room["group"]["answered"] == 200)
        assert len(broadcasts(device)) <= 1 + 4 * (time.monotonic() - started)

    await nodes[0].kill()
    console = leader.twin(urls[1])
    await console.connect()
    await console.do("close")
    assert console.room["group"]["tally"]["votes"] == [50, 50, 50, 50, 0, 0]
