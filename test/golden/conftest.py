def pytest_addoption(parser):
    parser.addoption(
        "--update-expected",
        action="store_true",
        help="rewrite the files under test/expected with what cutidy gives",
    )
