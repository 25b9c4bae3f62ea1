"""The output that other tools read."""

import json
import os
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest
import yaml
from cli_samples import CLEAN, DIVERGENT, FIXABLE, UNPARSABLE

ODD_NAME = "o'd\"d \\ 100%, a:b #ü\n::error::.cu"
RULE = "cutidy-vector-conditional"


def test_json(cutidy, save):
    paths = [save(ODD_NAME, FIXABLE), save("ok.cu", CLEAN), save("bad.cu", UNPARSABLE)]
    odd, clean, bad = json.loads(cutidy("--format=json", *paths, status=2).stdout)["files"]
    (finding,) = odd["findings"]
    assert odd["path"] == ODD_NAME
    assert (finding["rule"], finding["kind"], finding["fixed"]) == (RULE, "repair", False)
    line = FIXABLE.splitlines()[finding["line"] - 1]
    marked = line[finding["column"] - 1 : finding["end_column"] - 1]
    assert b"?" in marked and marked == FIXABLE[finding["offset"] : finding["end_offset"]]
    assert clean == {"path": "ok.cu", "findings": []}
    assert bad["error"].startswith("bad.cu:2:10: error: ")


def test_json_holds_findings_and_source(cutidy):
    source = FIXABLE + '// "größe" \\ \t\x01\n'.encode()
    (file,) = json.loads(cutidy("-", "-o", "-", "--format=json", input=source).stdout)["files"]
    assert file["source"].encode() == cutidy("-", "-o", "-", input=source).stdout
    assert [finding["fixed"] for finding in file["findings"]] == [True]


def test_json_never_mangles_a_source(cutidy):
    done = cutidy("-", "-o", "-", "--format=json", input=CLEAN + b"// \xe9\n", status=2)
    (file,) = json.loads(done.stdout)["files"]
    assert "not UTF-8" in file["error"] and "source" not in file


@pytest.mark.parametrize("form", ["json", "sarif"])
def test_path_that_is_not_utf8(cutidy, save, form):
    output = cutidy(f"--format={form}", save(os.fsdecode(b"\xe9.cu"), FIXABLE), status=1).stdout
    assert {"json": "\ufffd.cu", "sarif": "%E9.cu"}[form] in str(json.loads(output))


def sarif_run(cutidy, *arguments, status=1):
    log = json.loads(cutidy("--format=sarif", *arguments, status=status).stdout)
    assert log["version"] == "2.1.0" and "sarif-2.1.0" in log["$schema"]
    (run,) = log["runs"]
    return run


def test_sarif_has_what_code_scanning_requires(cutidy, save):
    run = sarif_run(cutidy, save(ODD_NAME, FIXABLE).resolve())
    driver = run["tool"]["driver"]
    assert driver["name"] == "cutidy"
    for rule in driver["rules"]:
        assert 0 < len(rule["shortDescription"]["text"]) <= 1024
        assert 0 < len(rule["fullDescription"]["text"]) <= 1024
        assert rule["help"]["text"]
    (result,) = run["results"]
    assert result["ruleId"] == RULE and RULE in [rule["id"] for rule in driver["rules"]]
    assert result["message"]["text"] and result["level"] == "error"
    place = result["locations"][0]["physicalLocation"]
    uri = place["artifactLocation"]["uri"]
    assert unquote(uri) == ODD_NAME and not set(uri) & set(' "#:\\\nü')
    assert place["region"].keys() == {"startLine", "startColumn", "endLine", "endColumn"}
    assert run["invocations"][0]["executionSuccessful"]


def test_sarif_fingerprints_are_distinct_and_survive_edits(cutidy, save):
    def fingerprints(source):
        results = sarif_run(cutidy, save("a.cu", source))["results"]
        return [result["partialFingerprints"]["primaryLocationLineHash"] for result in results]

    source = FIXABLE + FIXABLE.replace(b"pick", b"choose")
    assert len(set(fingerprints(source))) == 2
    assert fingerprints(CLEAN + source) == fingerprints(source)


def test_sarif_names_failures_and_omits_what_is_fixed(cutidy, save):
    run = sarif_run(cutidy, "--fix", save("a.cu", FIXABLE), "gone.cu", status=2)
    (invocation,) = run["invocations"]
    assert run["results"] == [] and not invocation["executionSuccessful"]
    assert "gone.cu" in invocation["toolExecutionNotifications"][0]["message"]["text"]


def test_github(cutidy, save):
    output = cutidy("--format=github", save(ODD_NAME, FIXABLE), "gone.cu", status=2).stdout
    finding, failure = output.decode().splitlines()
    _, command, message = finding.split("::", 2)
    level, properties = command.split(" ", 1)
    properties = dict(entry.split("=") for entry in properties.split(","))
    assert level == "error" and message
    assert unquote(properties["file"]) == ODD_NAME
    assert (properties["line"], properties["title"]) == ("3", RULE)
    assert failure.startswith("::error file=gone.cu,title=cutidy::")


def test_exported_fixes_give_what_fix_gives(cutidy, save):
    commented = FIXABLE.replace(b"? a", b'? /* \xe9 "\\ \t: # */\n\n  a')
    sources = {
        ODD_NAME: FIXABLE,
        "crlf.cu": b"\xef\xbb\xbf" + commented.replace(b"\n", b"\r\n"),
        "two.cu": commented + FIXABLE.replace(b"pick", b"choose"),
        "clean.cu": CLEAN,
    }
    paths = [save(name, source) for name, source in sources.items()]
    expected = [cutidy(path, "-o", "-").stdout for path in paths]
    Path("fixes").mkdir()
    cutidy("--export-fixes=fixes/all.yaml", *paths, status=1)
    assert [path.read_bytes() for path in paths] == list(sources.values())
    subprocess.run(["clang-apply-replacements-22", "."], cwd="fixes", check=True)
    assert [path.read_bytes() for path in paths] == expected


@pytest.mark.parametrize(("source", "names"), [(FIXABLE, [RULE]), (CLEAN, [])], ids=["one", "none"])
def test_exported_fixes_are_yaml(cutidy, save, source, names):
    path = save(ODD_NAME, source)
    cutidy("--export-fixes=fixes.yaml", path, status=len(names))
    exported = yaml.safe_load(Path("fixes.yaml").read_bytes())
    assert exported["MainSourceFile"] == str(path.resolve())
    assert [entry["DiagnosticName"] for entry in exported["Diagnostics"]] == names


def test_exported_fixes_never_replace_an_input(cutidy, save):
    path = save("kernel.txt", FIXABLE)
    assert b"would overwrite" in cutidy(path, f"--export-fixes={path.resolve()}", status=2).stderr
    assert path.read_bytes() == FIXABLE


def test_what_is_fixed_is_not_exported(cutidy, save):
    cutidy("--fix", "--export-fixes=fixes.yaml", save("a.cu", DIVERGENT + FIXABLE), status=1)
    (left,) = yaml.safe_load(Path("fixes.yaml").read_bytes())["Diagnostics"]
    assert left["DiagnosticName"] == "cutidy-divergent-barrier"
    assert left["DiagnosticMessage"]["Replacements"] == []
