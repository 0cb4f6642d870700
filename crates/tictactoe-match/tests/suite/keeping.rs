//! Nothing is lost: a dropped game, a replaced match, and the match that is remembered.

use std::fs;

use tempfile::TempDir;
use tictactoe_core::{Dice, Mark};
use tictactoe_match::{FileError, Match, Memory, Session, Settings};

/// A person as X, against `o`.
fn against(o: &str) -> Session {
    let mut settings = Settings::default();
    settings.o.player = o.parse().unwrap();
    Session::new(Match::new(settings), Dice::seeded(1))
}

fn play(session: &mut Session, moves: &str) {
    moves.split(' ').for_each(|square| session.play(square.parse().unwrap()).unwrap());
}

fn moves(session: &Session) -> String {
    session.current().game().to_string()
}

/// A memory whose folder is not there yet.
fn memory() -> (TempDir, Memory) {
    let home = TempDir::new().unwrap();
    let memory = Memory::at(home.path().join("state/tictactoe"));
    (home, memory)
}

fn remembered(memory: &Memory, moves: &str) -> Session {
    let mut session = against("human");
    session.remember_in(memory.clone());
    play(&mut session, moves);
    session
}

fn moves_in(memory: &Memory, name: &str) -> String {
    moves(&Session::open(memory.folder().join(name), Dice::new()).unwrap())
}

#[test]
fn a_dropped_game_comes_back_after_more_new_games_and_the_computers_opening() {
    let mut session = against("easy");
    play(&mut session, "a1 b2");
    let before = session.current().clone();
    session.new_game();
    session.new_game_from(Mark::O);
    play(&mut session, "c3");
    assert!(session.undo().is_err() && session.can_restore_game());
    session.restore_game().unwrap();
    assert_eq!(session.current(), &before);
    session.undo().unwrap();
    assert!(session.restore_game().is_err(), "it came back twice");
}

#[test]
fn a_dropped_game_never_takes_the_place_of_a_persons_move() {
    let mut session = against("human");
    play(&mut session, "a1 b2");
    session.new_game();
    play(&mut session, "c3");
    assert!(!session.can_restore_game() && session.restore_game().is_err());
    session.undo().unwrap();
    session.restore_game().unwrap();
    assert_eq!(moves(&session), "a1 b2");
}

#[test]
fn a_finished_game_is_not_dropped_and_ends_the_wait_of_one_that_was() {
    let mut session = against("human");
    play(&mut session, "c3");
    session.new_game();
    play(&mut session, "a1 a2 b1 b2 c1");
    session.new_game();
    assert!(session.restore_game().is_err());
    assert_eq!(session.current().score().x_wins, 1);
}

#[test]
fn a_replaced_match_comes_back_with_its_file_and_changes_places_with_the_new_one() {
    let (home, memory) = memory();
    let (mut session, path) = (remembered(&memory, "a1"), home.path().join("own.toml"));
    session.save_as(&path).unwrap();
    session.replace(against("easy"));
    session.replace(against("hard"));
    assert_eq!((session.path(), moves_in(&memory, "match.toml")), (None, "a1".into()));
    play(&mut session, "c3");
    assert_eq!(moves_in(&memory, "match.toml"), "c3");

    session.restore_match().unwrap();
    assert_eq!((session.path(), moves_in(&memory, "match.toml")), (Some(&*path), "a1".into()));
    assert_eq!(session.replaced().unwrap().game().to_string(), "c3");
}

#[test]
fn a_dropped_game_comes_back_with_its_replaced_match() {
    let mut session = against("human");
    play(&mut session, "a1 b2");
    session.new_game();
    session.replace(against("easy"));
    session.restore_match().unwrap();
    session.restore_game().unwrap();
    assert_eq!(moves(&session), "a1 b2");
}

#[test]
fn opening_the_remembered_match_by_its_path_keeps_the_previous_one() {
    let (_home, memory) = memory();
    drop([remembered(&memory, "a1"), remembered(&memory, "c3")]);
    let mut opened = Session::open(memory.folder().join("match.toml"), Dice::new()).unwrap();
    opened.remember_in(memory.clone());
    play(&mut opened, "b2");
    assert_eq!(moves_in(&memory, "match.toml"), "c3 b2");
    assert_eq!(moves_in(&memory, "previous.toml"), "a1");
}

#[test]
fn every_change_is_remembered() {
    let (_home, memory) = memory();
    assert!(memory.recall(Dice::new()).is_none());
    drop(remembered(&memory, "a1"));
    let changes: [fn(&mut Session); 5] = [
        |session| session.new_game(),
        |session| play(session, "b2 c3"),
        |session| session.undo().unwrap(),
        |session| session.rename(Mark::O, "Ben".parse().ok()),
        |session| session.new_game_from(Mark::O),
    ];
    for change in changes {
        let mut session = memory.recall(Dice::new()).unwrap();
        change(&mut session);
        assert_eq!(memory.recall(Dice::new()).unwrap().current(), session.current());
    }
    assert!(!memory.folder().join("previous.toml").exists());
}

#[test]
fn a_new_match_is_remembered_from_a_persons_first_move() {
    let (_home, memory) = memory();
    assert!(remembered(&memory, "a1").current().is_unfinished());
    let mut next = against("easy");
    next.remember_in(memory.clone());
    next.new_game_from(Mark::O);
    play(&mut next, "b2");
    assert!(!next.current().is_unfinished());
    assert_eq!(moves_in(&memory, "match.toml"), "a1");
    play(&mut next, "c3");
    assert_eq!(moves_in(&memory, "match.toml"), "b2 c3");
    assert_eq!(moves_in(&memory, "previous.toml"), "a1");
}

#[test]
fn two_programs_at_once_both_keep_their_match() {
    let (_home, memory) = memory();
    let (mut first, mut second) = (remembered(&memory, "a1"), remembered(&memory, "c3"));
    play(&mut first, "a2 a3");
    assert!(first.take_memory_error().is_none() && second.take_memory_error().is_none());
    assert_eq!(moves_in(&memory, "match.toml"), "a1 a2 a3");
    assert_eq!(moves_in(&memory, "previous.toml"), "c3");

    let mut again = Session::open(memory.folder().join("previous.toml"), Dice::new()).unwrap();
    again.remember_in(memory.clone());
    play(&mut again, "c2 c1");
    assert!(again.take_save_error().is_none());
    assert_eq!(moves_in(&memory, "match.toml"), "c3 c2 c1");
    assert_eq!(moves_in(&memory, "previous.toml"), "a1 a2 a3");
}

#[test]
fn a_recalled_match_goes_on_in_its_own_file_unless_that_has_changed() {
    let (home, memory) = memory();
    let path = home.path().join("own.toml");
    remembered(&memory, "a1").save_as(&path).unwrap();
    play(&mut memory.recall(Dice::new()).unwrap(), "b2");
    let mut elsewhere = Session::open(&path, Dice::new()).unwrap();
    assert_eq!(moves(&elsewhere), "a1 b2");

    play(&mut elsewhere, "c3");
    let recalled = memory.recall(Dice::new()).unwrap();
    assert_eq!((moves(&recalled), recalled.path()), ("a1 b2".into(), None));
}

#[test]
fn a_damaged_memory_is_set_aside_and_an_unwritable_one_stops_no_game() {
    let (home, memory) = memory();
    fs::create_dir_all(memory.folder()).unwrap();
    fs::write(memory.folder().join("match.toml"), "format = 2").unwrap();
    assert!(memory.recall(Dice::new()).is_none());
    drop(remembered(&memory, "a1"));
    assert_eq!(moves_in(&memory, "match.toml"), "a1");
    assert_eq!(fs::read(memory.folder().join("previous.toml")).unwrap(), b"format = 2");

    fs::write(home.path().join("file"), "").unwrap();
    let mut session = remembered(&Memory::at(home.path().join("file/state")), "a1 b2");
    assert!(matches!(session.take_memory_error(), Some(FileError::Write { .. })));
    assert!(session.take_save_error().is_none());
}
