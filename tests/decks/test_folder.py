from revelations.decks.folder import read_folder

CLUTTER = [
    *["Thumbs.db", "ehthumbs.db", "Desktop.ini", ".DS_Store", "._Class.txt", "~$Class.xlsx"],
    *["Class.txt~", "#Class.txt#", "Class.bak", "Class.csv.crdownload", "Class.txt.lnk"],
]


def test_what_systems_and_editors_leave_in_a_folder_is_no_deck(tmp_path):
    (tmp_path / "Class.csv").write_text("light,It snows.")
    for name in CLUTTER:
        (tmp_path / name).write_bytes(bytes(range(256)))

    decks, notices = read_folder(tmp_path)

    assert ([deck.title for deck in decks], notices) == (["Class"], [])
