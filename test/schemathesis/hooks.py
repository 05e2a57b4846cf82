"""Puts real ids into generated requests, and keeps generated addresses and commands out of them."""

import base64
import json
import os
import random
import urllib.request

import schemathesis

SUBJECTS = os.environ["SUBJECTS_URL"]
PINS = json.loads(os.environ["PINS"])
chance = random.Random(os.environ["SEED"])
loopback = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def pin_for(name, parent, operation):
    if name == "url":
        return PINS["mcp"] if parent == "connection" else PINS["page"]
    if name == "supersededBy" and operation == "withdrawUrl":
        return PINS["page"]
    return {"command": "no-such-program", "domains": "127.0.0.1", "returnTo": "/tasks"}.get(name)


def pinned(value, operation, name=None, parent=None):
    """Strings are replaced, and types are left as they are, so that wrong ones are still tried."""
    if isinstance(value, dict):
        return {key: pinned(one, operation, key, name) for key, one in value.items()}
    if isinstance(value, list):
        return [pinned(one, operation, name, parent) for one in value]
    pin = pin_for(name, parent, operation)
    return pin if pin is not None and isinstance(value, str) else value


def filled(generated, real, odds):
    if not isinstance(generated, dict):
        return generated
    return {
        name: real[name] if name in real and chance.random() < odds else value
        for name, value in generated.items()
    }


def with_one_of(generated, valid):
    """Among many generated fields one is nearly always refused, which hides what the rest do."""
    fields = list(generated.items()) if isinstance(generated, dict) else []
    return {**valid, **dict(chance.sample(fields, min(len(fields), 1)))}


def damaged(file):
    at = chance.randrange(len(file))
    return chance.choice([file, file, file[:at], file[:at] + chance.randbytes(3) + file[at:]])


@schemathesis.hook
def before_call(context, case, kwargs):
    operation = case.operation.definition.raw["operationId"]
    with loopback.open(f"{SUBJECTS}/{operation}") as answer:
        subject = json.load(answer)
    case.path_parameters = filled(case.path_parameters, subject.get("path", {}), 0.9)
    query, body = (filled(one, subject["fields"], 0.7) for one in (case.query, case.body))
    if "valid" in subject and chance.random() < 0.5:
        valid = filled(subject["valid"], subject["fields"], 1)
        if case.method.upper() == "GET":
            query = with_one_of(query, valid)
        else:
            body = with_one_of(body, valid)
    case.query, case.body = pinned(query, operation), pinned(body, operation)
    if "file" in subject and chance.random() < 0.8:
        case.body = damaged(base64.b64decode(subject["file"]))
    case.headers = {
        **(case.headers or {}),
        "authorization": f"Bearer {os.environ['ADMIN_TOKEN']}",
        **subject.get("headers", {}),
    }


@schemathesis.hook
def after_call(context, case, response):
    operation = case.operation.definition.raw["operationId"]
    with open("answers.txt", "a") as answers:
        print(operation, response.status_code, file=answers)
