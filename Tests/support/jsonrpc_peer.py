"""The other end of a JSON-RPC channel, on python-lsp-jsonrpc: one record a line, on standard input and output.

It makes and reads no record itself. It can stand for the app or for the page, and ends when its input does.

    add {a, b}                answers the sum
    sell {sku}                fails with the code 7
    hang                      never answers, and sends the event `hang.cancelled` when it is cancelled
    hold {value}              answers the value, but only on the event `release`, last request first
    relay {method, params?}   asks that of the other end, and answers {value} or {code, message}
    withdraw {method}         asks that of the other end, cancels it at once, and answers null
    the event ping            is sent back as `pong`, with its data
"""

import json
import logging
import sys
from concurrent.futures import Future

from pylsp_jsonrpc.endpoint import Endpoint
from pylsp_jsonrpc.exceptions import JsonRpcException

held = []


def sell(params):
    raise JsonRpcException(f"no {params['sku']} left", 7, {"restock": "soon"})


def hang(_params):
    answer = Future()
    answer.add_done_callback(lambda _: endpoint.notify("hang.cancelled"))
    return answer


def hold(params):
    answer = Future()
    held.append((answer, params["value"]))
    return answer


def release(_params):
    while held:
        answer, value = held.pop()
        answer.set_result(value)


def relay(params):
    answer = Future()

    def finish(asked):
        error = asked.exception()
        answer.set_result({"code": error.code, "message": error.message} if error else {"value": asked.result()})

    endpoint.request(params["method"], params.get("params")).add_done_callback(finish)
    return answer


def withdraw(params):
    endpoint.request(params["method"]).cancel()


methods = {
    "add": lambda params: params["a"] + params["b"],
    "sell": sell,
    "hang": hang,
    "hold": hold,
    "release": release,
    "relay": relay,
    "withdraw": withdraw,
    "ping": lambda params: endpoint.notify("pong", params),
}
endpoint = Endpoint(methods, lambda record: print(json.dumps(record), flush=True))

if __name__ == "__main__":
    # The library logs a traceback for each failure and each cancellation.
    logging.disable()
    for line in sys.stdin.buffer:
        endpoint.consume(json.loads(line))
