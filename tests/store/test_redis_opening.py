"""URLs, passwords, TLS, formats and warnings."""

import ssl

import pytest

from revelations.store.interface import FORMAT, StoreError
from tests.store.records import KEY, Watcher, record
from tests.support.certificates import from_private_authority, self_signed
from tests.support.processes import free_port
from tests.support.redis import Cluster, Redis


async def refusal(connect, url):
    with pytest.raises(StoreError) as caught:
        await connect(url)
    assert "\n" not in str(caught.value)
    return str(caught.value)


async def test_a_server_that_is_not_there_is_named_without_the_password(connect):
    port = free_port()
    message = await refusal(connect, f"redis://:hunter2@127.0.0.1:{port}")

    assert f"127.0.0.1:{port}" in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    "rest",
    [
        ":hunter/2@127.0.0.1:{port}",
        ":hunter#2@127.0.0.1:{port}",
        "127.0.0.1:{port}?hunter=2@127.0.0.1",
        "127.0.0.1:{port}/hunter",
        "127.0.0.1:{port}?hunter=2",
        "127.0.0.1:{port}?ssl_ca_certs=hunter",
        "127.0.0.1:hunter",
        "[hunter",
        ":hunter@",
    ],
)
async def test_a_malformed_url_is_refused_and_not_quoted(connect, rest):
    message = await refusal(connect, "redis://" + rest.format(port=free_port()))

    assert message.startswith("A store's URL")
    assert "hunter" not in message


async def test_a_password_is_checked_and_never_shown(tmp_path, connect):
    async with Redis(tmp_path, requirepass="open/sesame") as redis:
        store = await connect(f"redis://:open%2Fsesame@127.0.0.1:{redis.port}")
        await store.records.save(record(), expected=0)

        assert "auth" in (await refusal(connect, redis.url)).lower()
        message = await refusal(connect, f"redis://:hunter2@127.0.0.1:{redis.port}")
        assert "password" in message
        assert "hunter2" not in message


async def test_a_user_who_has_only_the_games_keys_and_channels_can_play(redis, connect):
    rights = ("~revelations:*", "&revelations:*", "+@all", "-@dangerous")
    await redis.call("ACL", "SETUSER", "game", "on", ">hunter2", *rights)
    url = f"redis://game:hunter2@127.0.0.1:{redis.port}"
    store, other = await connect(url), await connect(url)

    await store.records.save(record(), expected=0)
    await (await Watcher.on(store)).hears_announcements_from(other)
    await store.check()
    assert await store.size() > 0
    (warning,) = await store.warnings()
    assert "CONFIG GET" in warning

    await redis.call("ACL", "SETUSER", "game", "+config|get")
    assert await store.warnings() == []


async def test_two_databases_of_one_server_are_two_stores(redis, connect):
    first, second = await connect(f"{redis.url}/1"), await connect(f"{redis.url}/2")
    watcher = await Watcher.on(first)
    await second.records.save(record(7), expected=0)
    await (await connect(f"{redis.url}/1")).records.save(record(1), expected=0)

    await first.presence.renew(KEY, {})
    assert await first.records.load(KEY) == record(1)
    assert 7 not in watcher
    assert "out of range" in await refusal(connect, f"{redis.url}/99")


async def test_a_certificate_that_nobody_vouches_for_is_refused(shared_tls, connect):
    message = await refusal(connect, f"rediss://127.0.0.1:{shared_tls.port}")

    assert "certificate verify failed" in message


async def test_a_certificate_for_another_name_is_refused_unless_allowed(shared_tls, connect):
    url = shared_tls.url.replace("127.0.0.1", "localhost")

    assert "mismatch" in await refusal(connect, url)
    await connect(f"{url}&ssl_check_hostname=no")


async def test_a_node_can_show_a_certificate_of_its_own(tmp_path, connect):
    certificate, key = self_signed(tmp_path)
    async with Redis(tmp_path, tls=True) as redis:
        await redis.call("CONFIG", "SET", "tls-auth-clients", "yes")

        await refusal(connect, redis.url)
        await connect(f"{redis.url}&ssl_certfile={certificate}&ssl_keyfile={key}")
        assert "No such file" in await refusal(connect, f"{redis.url}.missing")


async def test_a_private_authority_with_no_key_usage_is_trusted_on_any_python(
    tmp_path, connect, monkeypatch
):
    def as_on_python_3_13(lenient=ssl.create_default_context):
        context = lenient()
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    certificate, key, authority = from_private_authority(tmp_path)
    async with Redis(tmp_path, tls=True) as redis:
        await redis.call(
            "CONFIG", "SET", "tls-cert-file", f"{certificate}", "tls-key-file", f"{key}"
        )
        monkeypatch.setattr(ssl, "create_default_context", as_on_python_3_13)
        url = f"rediss://127.0.0.1:{redis.port}?ssl_ca_certs={authority}"

        await (await connect(url)).check()
        strict = f"{url}&ssl_include_verify_flags=VERIFY_X509_STRICT"
        assert "key usage" in await refusal(connect, strict)
        assert "verify failed" in await refusal(connect, redis.url)


async def test_the_other_tls_options_are_obeyed(tmp_path, connect):
    async with Redis(tmp_path, tls=True, tls_protocols="TLSv1.2") as redis:
        await connect(f"rediss://127.0.0.1:{redis.port}?ssl_cert_reqs=none")
        await connect(f"{redis.url}&ssl_min_version={ssl.TLSVersion.TLSv1_2:d}")

        await refusal(connect, f"{redis.url}&ssl_min_version={ssl.TLSVersion.TLSv1_3:d}")
        await refusal(connect, f"{redis.url}&ssl_min_version=7")
        assert "cipher" in await refusal(connect, f"{redis.url}&ssl_ciphers=unheard-of")
        assert "Invalid" in await refusal(connect, f"{redis.url}&ssl_cert_reqs=perhaps")


async def test_a_cluster_works_over_tls_with_a_password(tmp_path, connect):
    async with Cluster(tmp_path, tls=True, requirepass="hunter2") as cluster:
        url = cluster.url.replace("//", "//:hunter2@")
        store, other = await connect(url), await connect(url)

        await store.check()
        await store.records.save(record(), expected=0)
        await (await Watcher.on(store)).hears_announcements_from(other)


async def test_the_first_save_marks_the_store_with_its_format(redis, connect):
    store = await connect(redis.url)
    assert await redis.call("DBSIZE") == 0

    await store.records.save(record(), expected=0)
    assert await redis.call("GET", "revelations:format") == b"%d" % FORMAT


async def test_a_store_from_a_newer_release_is_refused_untouched(redis, connect):
    await redis.call("SET", "revelations:format", FORMAT + 1)

    assert "newer release" in await refusal(connect, redis.url)
    assert b"rdb_changes_since_last_save:1\r" in await redis.call("INFO", "persistence")


@pytest.mark.parametrize(
    ("setting", "risky", "advice"),
    [
        ("appendonly", "no", "Set appendonly yes."),
        ("appendfsync", "everysec", "Set appendfsync always."),
        ("no-appendfsync-on-rewrite", "yes", "Set no-appendfsync-on-rewrite no."),
        ("maxmemory-policy", "volatile-lru", "Set maxmemory-policy noeviction."),
    ],
)
async def test_a_setting_that_can_lose_data_is_named(redis, connect, setting, risky, advice):
    await redis.call("CONFIG", "SET", setting, risky)

    (warning,) = await (await connect(redis.url)).warnings()
    assert warning.endswith(advice)
