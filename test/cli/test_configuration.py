"""Finding `.cutidy.yaml`. SettingsTest.cpp covers what its keys mean."""

from cli_samples import CLEAN, FIXABLE, NEEDS_FLAGS, SCALE_H


def test_nearest_file_above_the_input_is_used(cutidy, save):
    save(".cutidy.yaml", "unknown: 1\n")
    save("my project/.cutidy.yaml", "flags: [-Iinc, -DLANES=4]\n")
    save("my project/inc/scale.h", SCALE_H)
    path = save("my project/src/deep/a.cu", NEEDS_FLAGS)
    cutidy(path)
    cutidy("a.cu", cwd=path.parent)
    cutidy("-", f"--stdin-name={path}", input=NEEDS_FLAGS)
    assert b"scale.h" in cutidy(path, "--no-config", status=2).stderr
    cutidy(save("b.cu", NEEDS_FLAGS), "--config=my project/.cutidy.yaml")


def test_command_line_overrides(cutidy, save):
    save(".cutidy.yaml", "checks: -*\n")
    path = save("a.cu", FIXABLE)
    cutidy(path, status=2)
    cutidy(path, "--checks=cutidy-vector-conditional", status=1)


def test_bad_file_is_reported_once_and_stops_only_its_inputs(cutidy, save, tmp_path):
    save("bad/.cutidy.yaml", "level: 2\nlevle: 1\n")
    paths = [save(name, CLEAN) for name in ("bad/a.cu", "bad/b.cu", "good/c.cu")]
    assert cutidy(*paths, status=2).stderr.decode().splitlines() == [
        f"{tmp_path}/bad/.cutidy.yaml:2:1: error: unknown key 'levle'",
        "cutidy: 3 files, 2 failed",
    ]
