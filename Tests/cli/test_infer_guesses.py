"""What `uigen infer` makes of spellings, tags, nulls and secrets."""

import pytest
import yaml
from log_records import bridge, compact, found, lines
from small_schemas import sends


def infer(uigen, records):
    """The schema, once it has accepted the log."""
    log = uigen.write("run.log", lines(records))
    result = uigen("infer", log)
    assert result.returncode == 0, result.stderr
    assert found(uigen.report("validate", log, "--schema", uigen.write("seen.uigen.yaml", result.stdout))) == []
    return yaml.safe_load(result.stdout)


def fields(schema):
    return schema["bridges"]["b"]["events"]["e"]["data"]


@pytest.mark.parametrize(
    ("spelling", "kind"),
    [("20.0", "double"), ("-3.00", "double"), ("[1,2.0]", "list<double>"), ("20", "int"), ("[1,2]", "list<int>")],
)
def test_a_number_written_with_a_fraction_is_a_double(uigen, spelling, kind):
    record = compact(bridge("b", "e", total="?", count=20)).replace('"?"', spelling)
    assert fields(infer(uigen, [record])) == {"total": kind, "count": "int"}


@pytest.mark.parametrize("tag", ["type", "kind", "__typename"])
def test_objects_whose_fields_follow_their_tag_are_cases(uigen, tag):
    blocks = [{tag: "text", "body": "Hi there"}, {tag: "image", "count": 3}, {tag: "rule"}]
    schema = infer(uigen, sends(*blocks, *blocks))
    assert schema["types"][fields(schema)["x"]] == {
        "tag": tag,
        "cases": {"text": {"data": {"body": "string"}}, "image": {"data": {"count": "int"}}, "rule": None},
    }


def test_the_items_of_a_list_can_be_cases(uigen):
    schema = infer(uigen, sends([{"type": "text", "body": "Hi there"}, {"type": "image", "count": 3}]))
    assert [list(declaration["cases"]) for declaration in schema["types"].values()] == [["text", "image"]]


@pytest.mark.parametrize(
    "objects",
    [
        [{"type": "a", "count": 1}, {"type": "b", "count": 2}],
        [{"type": "a", "count": 1}, {"type": "b", "count": 2, "isNew": True}],
        [{"type": "a", "count": 1}, {"isNew": True}],
    ],
    ids=["same fields", "one more field once", "tag missing"],
)
def test_other_objects_are_one_struct(uigen, objects):
    schema = infer(uigen, sends(*objects))
    assert list(schema["types"][fields(schema)["x"]]) == ["fields"]


@pytest.mark.parametrize(("values", "kind"), [([None], "any?"), ([None, None], "any?"), ([None, True], "bool?")])
def test_a_null_field_is_optional(uigen, values, kind):
    assert fields(infer(uigen, sends(*values))) == {"x": kind}


@pytest.mark.parametrize(
    "key", ["pwd", "passwd", "apiKey", "jwt", "authorization", "Authorization", "x-api-key", "api_key", "userPwd"]
)
def test_a_secret_key_is_marked(uigen, key):
    schema = infer(uigen, [bridge("b", "e", str(id), **{key: "hunter2"}) for id in range(30)])
    assert fields(schema) == {key: {"type": "string", "sensitive": True}}
    assert "hunter2" not in str(schema)


@pytest.mark.parametrize("key", ["author", "key", "keyboard", "spinner"])
def test_a_key_that_only_looks_like_one_is_not(uigen, key):
    assert fields(infer(uigen, [bridge("b", "e", **{key: "some text"})])) == {key: "string"}


@pytest.mark.parametrize(
    "own",
    [
        {"level": "info", "message": "login password=hunter2"},
        {"message": "password:\thunter2"},
        {"message": "hunter2\nis the password"},
    ],
)
@pytest.mark.parametrize("mark", ["[uigen] ", ""], ids=["console", "lines"])
def test_the_apps_own_log_text_is_no_command(uigen, own, mark):
    result = uigen("infer", uigen.write("run.log", lines([mark + compact(sends(True)[0]), own])))
    assert "hunter2" not in result.stdout + result.stderr
    assert (result.returncode, list(yaml.safe_load(result.stdout))) == (0, ["uigen", "module", "bridges"])


@pytest.mark.parametrize(
    ("line", "name"), [('{"message":"reload"}', "reload"), ('[uigen] {"nodeId":"a","message":"go back"}', "go back")]
)
def test_a_command_is_kept_if_it_is_one_word_or_marked(uigen, line, name):
    result = uigen("infer", uigen.write("run.log", lines(["Started", line])))
    assert [list(each["commands"]) for each in yaml.safe_load(result.stdout)["components"].values()] == [[name]]


@pytest.mark.parametrize(
    ("number", "warnings"), [(1234567890123456789, 1), ([-(2**53) - 1], 1), (2**53 - 1, 0), ("1234567890123456789", 0)]
)
def test_a_number_that_would_be_rounded_is_warned_of(uigen, number, warnings):
    result = uigen("infer", uigen.write("run.log", lines(sends(number))))
    assert (result.returncode, result.stderr.count("[rounded-number]")) == (0, warnings)
