//! The text of a saved match: what opens, what is refused, and what is written back.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use tictactoe_core::{Dice, Mark, Rules};
use tictactoe_match::{First, Level, Match, Player, Session};

pub const FORMAT_1: &str = include_str!("../fixtures/format-1.toml");

pub fn file(bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.toml");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

pub fn open(bytes: impl AsRef<[u8]>) -> Result<Match, String> {
    let (_folder, path) = file(&bytes);
    let opened = Session::open(&path, Dice::new()).map(|session| session.current().clone());
    assert!(fs::read(&path).unwrap() == bytes.as_ref(), "opening changed the file");
    opened.map_err(|error| error.to_string())
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let opened = open(FORMAT_1).unwrap();
    let settings = opened.settings();
    assert_eq!((settings.rules, settings.first), (Rules::CLASSIC, First::Alternate));
    assert_eq!((settings.name(Mark::X), settings.x.player), ("Zoë", Player::Human));
    assert_eq!(
        (settings.name(Mark::O), settings.o.player),
        ("Computer", Player::Computer(Level::Hard))
    );
    let games = opened.games().map(|game| format!("{}: {game}", game.board().first()));
    assert!(games.eq(["X: a1 b2 c3 c1 a3 a2 b3", "O: b2 a1 c1 a3 a2 c2 b1 b3 c3", "X: b2 a1"]));
    assert_eq!((opened.score().x_wins, opened.score().draws, opened.score().o_wins), (1, 1, 0));
}

#[test]
fn a_numbered_level_opens_with_or_without_quotes_and_is_saved_again() {
    for level in ["7", "\"7\""] {
        let opened = open(FORMAT_1.replace("\"hard\"", level)).unwrap();
        assert_eq!(opened.settings().describe(Mark::O), "Computer (level 7)");
        assert_eq!(open(opened.to_string()), Ok(opened));
    }
}

#[test]
fn saving_keeps_what_a_person_wrote_in_comments() {
    let noted = FORMAT_1.replace("b2 a1\"", "b2 a1\" # Zoë's turn").replace("Computer", "No. #1");
    let (_folder, path) = file(format!("\u{feff}# Club night\n{noted}").replace('\n', "\r\n"));
    for square in ["c3", "a3"] {
        Session::open(&path, Dice::new()).unwrap().play(square.parse().unwrap()).unwrap();
        let saved = fs::read_to_string(&path).unwrap();
        assert!(saved.starts_with("# Club night\n# Zoë's turn\nformat = 2\n"), "{saved}");
        assert!(saved.ends_with(&format!("{square}\"\n")), "{saved}");
    }
}

#[test]
fn saving_writes_format_2_with_the_id_that_the_file_had() {
    let (folder, path) = file(FORMAT_1);
    let copy = folder.path().join("copy.toml");
    Session::open(path, Dice::new()).unwrap().save_as(&copy).unwrap();
    let heading = format!("format = 2\nid = \"{}\"", open(FORMAT_1).unwrap().id());
    assert_eq!(fs::read_to_string(copy).unwrap(), FORMAT_1.replace("format = 1", &heading));
}

#[test]
fn a_file_opens_the_same_however_it_was_edited_or_encoded() {
    let windows = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let edited = |from, to| FORMAT_1.replace(from, to).into_bytes();
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        edited("\n", " # a comment\n"),
        edited("format = 1\nsize = \"3x3\"\nline = 3", "size = 3\nformat = 1"),
        edited("\"hard\"", "\"Hard\""),
        edited("\"X\"", "'x'"),
        edited("[x]", "[X]"),
        edited("name = \"Computer\"", ""),
        edited("\"b2 a1\"", "\"B2,A1\""),
        edited("\"b2 a1\"", "\"5, 1\""),
        edited("\"b2 a1\"", "[5, 'a1']"),
        edited("[x]\nname = \"Zoë\"\nplayer", "x.name = \"Zoë\"\nx.player"),
        edited("\n", " # [[[[[[[[[[{{{{{{{{{{ a.a.a.a.a.a.a.a.a.a.a\n"),
    ] {
        assert_eq!(open(&bytes), Ok(open(FORMAT_1).unwrap()), "{}", bytes.escape_ascii());
    }
}

#[test]
fn without_a_first_key_the_last_starter_goes_on_starting() {
    let text = FORMAT_1.replace("first = \"alternate\"", "");
    let first = |text: &str| open(text).unwrap().settings().first;
    assert_eq!(
        first(&text.replace("\"X\"\nmoves = \"b2", "\"O\"\nmoves = \"b2")),
        First::Always(Mark::O)
    );
    assert_eq!(first(text.split("[[games]]").next().unwrap()), First::Always(Mark::X));
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    let edited = |from, to| FORMAT_1.replace(from, to).into_bytes();
    for (bytes, cause) in [
        (edited("line = 3", "line = = 3"), "TOML: line 3"),
        (edited("[[games]]", "[[game]]"), "line 14: unknown field `game`"),
        (edited("line = 3", "\"\\u001b\" = 3"), "unknown field `\\u{1b}`"),
        (edited("format = 1", ""), "missing field `format`"),
        (Vec::new(), "not a saved match, which is a .toml"),
        (b"(;GM[4]SZ[15];B[hh])".to_vec(), "not a saved match, which is a .toml"),
        (b"<?xml version='1.0'?>\n<game/>".to_vec(), "not a saved match, which is a .toml"),
        (b"[package]\nname = 'a'".to_vec(), "not a saved match, which is a .toml"),
        (edited("\"b2 a1\"", "\"b2 a1 b2\""), "game 3, move 3: b2 is taken by X"),
        (edited("\"b2 a1\"", "\"b2 d1\""), "game 3, move 2: \"d1\" is off the board"),
        (edited("\"b2 a1\"", "[[2, 2]]"), "game 3, move 1"),
        (edited("line = 3", "id = '../a'"), "1 to 32 letters and digits"),
        (edited("line = 3", "replaced = 'z'"), "not a checksum"),
        (edited("\"O\"", "\"Z\""), "game 2: \"Z\" is not a mark"),
        (edited("\"hard\"", "\"run:bot\""), "[o]: \"run:bot\" is not a player"),
        (edited("line = 3", "line = 4"), "a line of 4 does not fit"),
        (edited("Zoë", &"ë".repeat(41)), "1 to 40 characters"),
        (edited("format = 1", "format = 3"), "format 3"),
        (edited("format = 1", "format = 3\nclock = 5"), "format 3"),
        (b"name = 'Zo\xeb'".to_vec(), "text in UTF-8 or UTF-16"),
        (b"\xff\xfea\0b".to_vec(), "text in UTF-8 or UTF-16"),
        (vec![b'\n'; (16 << 20) + 1], "16 MiB"),
    ] {
        let message = open(bytes).unwrap_err();
        assert!(message.contains("match.toml") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_of_another_kind_is_told_from_a_faulty_match_and_from_none() {
    let is_other_kind = |path| Session::open(path, Dice::new()).unwrap_err().is_other_kind();
    assert!(!is_other_kind(PathBuf::from("no such file")));
    for (bytes, expected) in
        [(&b"\x89PNG"[..], true), (b"Piskvorky 20x20, 11:11, 0", true), (b"format = 3", false)]
    {
        let (_folder, path) = file(bytes);
        assert_eq!(is_other_kind(path), expected, "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_match_prints_and_parses_as_its_file() {
    let parsed: Match = FORMAT_1.parse().unwrap();
    assert_eq!(parsed.to_string().parse().as_ref(), Ok(&parsed));
    assert_eq!(format!("\u{feff}{FORMAT_1}").parse(), Ok(parsed));
    assert!("format = 3".parse::<Match>().unwrap_err().to_string().contains("format 3"));
}

#[test]
fn deep_nesting_is_refused_even_on_a_small_stack() {
    let nested = |depth, parts| {
        let open = format!("{{{}=", vec!["a"; parts].join("."));
        format!("format = 1\nsize = {}1{}", open.repeat(depth), "}".repeat(depth))
    };
    for (text, cause) in [
        (nested(79, 79), "line 2: it is nested too deeply"),
        (nested(79, 1), "line 2: it is nested too deeply"),
        (nested(1, 79), "line 2: it is nested too deeply"),
        (format!("= ]]] }}}}\n{}", nested(79, 79)), "line 3: it is nested too deeply"),
        (format!("size = {}", "[".repeat(100_000)), "line 1: it is nested too deeply"),
        // The deepest that gets past the check.
        (nested(8, 9), "missing field `x`"),
    ] {
        let small = std::thread::Builder::new().stack_size(512 << 10);
        let parsed = small.spawn(move || text.parse::<Match>()).unwrap().join().unwrap();
        let message = parsed.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn more_tables_than_games_could_fill_are_refused_before_they_are_built() {
    for table in ["{a=1},", "\n[[games]]", "\na.b=1"] {
        let text = format!("format = 1\ngames = [{}]", table.repeat((4 << 20) / table.len()));
        let message = open(text).unwrap_err();
        assert!(message.contains("more tables"), "{message}");
    }
    let densest = "{first='x',moves=1},".repeat(1000);
    let text = format!("format=1\nsize=1\nx.player='human'\no.player='easy'\ngames=[{densest}]");
    assert_eq!(open(text).unwrap().score().x_wins, 1000);
}

#[test]
fn the_deepest_match_still_opens() {
    let text =
        "format = 1\nsize = 3\nx.player = 'human'\no = { player = 'easy', name = '{{{{{{{{{' }
                games = [{ first = 'x', moves = [[5]] }]";
    assert_eq!(open(text).unwrap().game().to_string(), "b2");
}

#[test]
fn a_long_match_opens() {
    let game = "[[games]]\nfirst = 'X'\nmoves = '1 4 2 5 3'\n";
    let text = FORMAT_1.replacen("[[games]]", &format!("{}[[games]]", game.repeat(10_000)), 1);
    let opened = open(text).unwrap();
    assert_eq!((opened.game_count(), opened.score().x_wins), (10_003, 10_001));
}
