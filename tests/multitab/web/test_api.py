import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"


def client_of(address):
    return httpx.Client(base_url=f"{address}/api/", trust_env=False, timeout=120)


@pytest.fixture
def api(server):
    with client_of(server[0]) as client:
        yield client


def test_ask_returns_what_the_command_prints(api, command, shop):
    sql = "SELECT name, price FROM products"
    printed = command("multitab", "ask", sql, shop, "--format", "json").stdout
    assert api.post("ask", json={"query": sql, "mode": "execute"}).json() == json.loads(printed)


def test_paging(api):
    response = api.post("ask", json={"query": "SELECT id FROM orders", "offset": 28, "limit": 5})
    assert (response.json()["rows"], response.headers["x-row-count"]) == ([[1029], [1030]], "30")


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"query": "DROP TABLE orders"}, 400, "read-only"),
        ({"query": "SELECT 1", "mode": "fast"}, 422, "mode"),
        ({"query": "SELECT 1", "sources": ["other.csv"]}, 422, "sources"),
        ({}, 422, "query"),
        ({"query": "x" * 1_000_001}, 413, "bytes"),
    ],
    ids=range(5),
)
def test_bad_input_gets_its_cause(api, body, status, cause):
    response = api.post("ask", json=body)
    assert response.status_code == status
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_sites_are_refused(api, headers):
    assert api.post("ask", json={"query": "SELECT 1"}, headers=headers).status_code == 403


def test_uploads(api):
    ambiguous = b"k,day\nx,03/04/2026\n"
    assert "--dates" in api.put("files/days.csv", content=ambiguous).json()["detail"]
    assert api.put("files/days.csv?dates=dmy", content=ambiguous).json()["uploads"] == ["days.csv"]
    assert api.post("ask", json={"query": "SELECT day FROM days"}).json()["rows"] == [
        ["2026-04-03"]
    ]
    assert api.put("files/days.csv", content=b"a\n").status_code == 400
    assert api.put("files/..%5Cup.csv", content=b"a\n").status_code == 400
    assert api.put("files/big.csv", content=iter([b"a\n" * 300_000] * 2)).status_code == 413
    assert api.delete("files/days.csv").json()["uploads"] == []


def test_a_token_the_queue_limit_and_cleaning_up(serve):
    arguments = ["--token", "secret", "--max-queue", "1", "--max-seconds", "2"]
    with serve(*arguments) as (address, folder), client_of(address) as api:
        assert api.get("tables").status_code == 401
        api.headers["Authorization"] = "Bearer secret"
        assert api.put("files/t.csv", content=b"a\n1\n").status_code == 200
        with ThreadPoolExecutor(2) as pool:
            responses = pool.map(lambda _: api.post("ask", json={"query": ENDLESS}), range(2))
            assert sorted(response.status_code for response in responses) == [400, 503]
        assert list(folder.rglob("t.csv"))
    assert list(folder.iterdir()) == []


def test_listening_beyond_loopback_needs_a_token(command):
    assert "--token" in command("multitab", "serve", "--host", "0.0.0.0", status=1).stderr


def test_each_client_gets_its_own_answer_while_a_slow_query_runs(api):
    def ask(number):
        if number % 4 == 0:
            return f"bad{number}'" in api.post("ask", json={"query": f"SELECT bad{number}"}).text
        return api.post("ask", json={"query": f"SELECT {number}"}).json()["rows"] == [[number]]

    with ThreadPoolExecutor(9) as pool:
        slow = pool.submit(api.post, "ask", json={"query": ENDLESS})
        assert ask(1)
        assert not slow.done()
        assert all(pool.map(ask, range(400)))
        assert "3 s" in slow.result().json()["detail"]


def test_openapi_describes_the_answer(api, server):
    schemas = api.get(f"{server[0]}/openapi.json").json()["components"]["schemas"]
    assert set(schemas["Answered"]["properties"]) == set(
        api.post("ask", json={"query": "SELECT 1"}).json()
    )
