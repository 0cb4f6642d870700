//! The saved file: what opens, what is refused, and what is never overwritten.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use tictactoe_core::{Dice, Mark, Rules};
use tictactoe_match::{FileError, First, Level, Match, Player, Session, Settings};

const FORMAT_1: &str = include_str!("fixtures/format-1.toml");

fn file(bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.toml");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn open(bytes: impl AsRef<[u8]>) -> Result<Match, String> {
    let (_folder, path) = file(&bytes);
    let opened = Session::open(&path, Dice::new()).map(|session| session.current().clone());
    assert!(fs::read(&path).unwrap() == bytes.as_ref(), "opening changed the file");
    opened.map_err(|error| error.to_string())
}

fn fresh() -> Session {
    Session::new(Match::new(Settings::default()), Dice::new())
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
fn saving_writes_format_1() {
    let (folder, path) = file(FORMAT_1);
    let copy = folder.path().join("copy.toml");
    Session::open(path, Dice::new()).unwrap().save_as(&copy).unwrap();
    assert_eq!(fs::read_to_string(copy).unwrap(), FORMAT_1);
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
        edited("\"hard\"", "\"Win-Block\""),
        edited("\"X\"", "'x'"),
        edited("[x]", "[X]"),
        edited("name = \"Computer\"", ""),
        edited("\"b2 a1\"", "\"B2,A1\""),
        edited("\"b2 a1\"", "\"5, 1\""),
        edited("\"b2 a1\"", "[5, 'a1']"),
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
        (Vec::new(), "missing field `format`"),
        (edited("\"b2 a1\"", "\"b2 a1 b2\""), "game 3, move 3: b2 is taken by X"),
        (edited("\"b2 a1\"", "\"b2 d1\""), "game 3, move 2: \"d1\" is off the board"),
        (edited("\"b2 a1\"", "[[2, 2]]"), "game 3, move 1"),
        (edited(" b3 c3", ""), "game 2 is unfinished"),
        (edited("\"O\"", "\"Z\""), "game 2: \"Z\" is not a mark"),
        (edited("\"hard\"", "\"run:bot\""), "[o]: \"run:bot\" is not a player"),
        (edited("line = 3", "line = 4"), "a line of 4 does not fit"),
        (edited("Zoë", &"ë".repeat(41)), "1 to 40 characters"),
        (edited("format = 1", "format = 2"), "format 2"),
        (edited("format = 1", "format = 2\nclock = 5"), "format 2"),
        (b"name = 'Zo\xeb'".to_vec(), "not text in UTF-8 or UTF-16"),
        (b"\xff\xfea\0b".to_vec(), "not text in UTF-8 or UTF-16"),
        (vec![b'\n'; (16 << 20) + 1], "16 MiB"),
    ] {
        let message = open(bytes).unwrap_err();
        assert!(message.contains("match.toml") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_long_match_opens() {
    let game = "[[games]]\nfirst = 'X'\nmoves = '1 4 2 5 3'\n";
    let text = FORMAT_1.replacen("[[games]]", &format!("{}[[games]]", game.repeat(10_000)), 1);
    let opened = open(text).unwrap();
    assert_eq!((opened.game_count(), opened.score().x_wins), (10_003, 10_001));
}

#[test]
fn saving_never_overwrites_another_file() {
    let (folder, path) = file(FORMAT_1);
    let mut session = fresh();
    assert!(session.save_as(&path).unwrap_err().to_string().contains("--resume"));
    assert!(session.save_as(folder.path()).unwrap_err().to_string().contains("not a file"));
    assert_eq!(session.path(), None);

    // A second game on the same file takes it over, and the first then leaves it alone.
    let [mut first, mut second] = [(); 2].map(|()| Session::open(&path, Dice::new()).unwrap());
    second.new_game();
    let theirs = fs::read(&path).unwrap();
    first.play("c3".parse().unwrap()).unwrap();
    assert!(matches!(first.take_save_error(), Some(FileError::Changed { .. })));
    assert_eq!(fs::read(&path).unwrap(), theirs);
}

#[test]
fn a_match_may_go_back_to_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = fresh();
    for name in ["a", "a", "b", "./a"] {
        session.save_as(folder.path().join(name)).unwrap();
        session.play_one_of(Rules::CLASSIC.squares());
    }
    let moves =
        |name| open(fs::read(folder.path().join(name)).unwrap()).unwrap().game().moves().len();
    assert_eq!((moves("a"), moves("b")), (4, 3));
    assert_eq!(session.path(), Some(&*folder.path().join("a")));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "a temporary file was left");
}

#[test]
fn a_failed_write_is_reported_and_the_next_change_tries_again() {
    let (folder, path) = file(FORMAT_1);
    let mut session = Session::open(&path, Dice::new()).unwrap();
    fs::remove_dir_all(&folder).unwrap();
    session.play("c3".parse().unwrap()).unwrap();
    assert!(matches!(session.take_save_error(), Some(FileError::Write { .. })));
    assert!(session.take_save_error().is_none());

    fs::create_dir(&folder).unwrap();
    session.play("c1".parse().unwrap()).unwrap();
    assert_eq!(&open(fs::read(path).unwrap()).unwrap(), session.current());
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = file(FORMAT_1);
    let link = folder.path().join("link");
    symlink(&path, &link).unwrap();
    fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
    let mut session = Session::open(&link, Dice::new()).unwrap();
    session.new_game();
    assert!(link.is_symlink() && fs::read_to_string(&path).unwrap() != FORMAT_1);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(&path, PermissionsExt::from_mode(0o440)).unwrap();
    session.new_game();
    assert!(session.take_save_error().unwrap().to_string().contains("read-only"));
}

#[cfg(feature = "flags")]
fn start(flags: &[&str]) -> Result<Session, tictactoe_match::StartError> {
    #[derive(clap::Parser)]
    struct Flags {
        #[command(flatten)]
        options: tictactoe_match::PlayOptions,
    }
    <Flags as clap::Parser>::parse_from(["play"].iter().chain(flags)).options.start()
}

#[cfg(feature = "flags")]
#[test]
fn a_match_started_by_flags_is_saved_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.toml");
    start(&["--size", "5x4", "--line", "3", "--save", path.to_str().unwrap()]).unwrap();
    assert_eq!(Ok(open(fs::read(path).unwrap()).unwrap().settings().rules), Rules::new(5, 4, 3));
}

#[cfg(feature = "flags")]
#[test]
fn resuming_refuses_only_the_flags_that_contradict_the_file() {
    let (_folder, path) = file(FORMAT_1);
    let resume = |flag, value| start(&["--resume", path.to_str().unwrap(), flag, value]);
    for (flag, same, other) in [
        ("--x", "human", "easy"),
        ("--o", "winblock", "human"),
        ("--first", "alternate", "x"),
        ("--size", "3", "3x4"),
        ("--line", "3", "2"),
        ("--x-name", "Zoë", "Zoe"),
        ("--o-name", "Computer", "Zoë"),
    ] {
        assert_eq!(resume(flag, same).unwrap().current().game_count(), 3);
        let message = resume(flag, other).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{flag} contradicts")), "{message}");
    }
}
