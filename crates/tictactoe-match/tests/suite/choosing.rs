//! Choosing players and a board goes back to their latest match.

use tempfile::tempdir;
use tictactoe_core::{Mark, Rules};
use tictactoe_match::{Action, First, Folder, Match, Refusal, Settings};

use crate::common::*;

#[test]
fn a_score_comes_back_with_its_opponent_after_two_other_matches() {
    let folder = tempdir().unwrap();
    let unwritable = tempfile::NamedTempFile::new().unwrap();
    for mut controller in [run_in(&folder, ""), run_in(&unwritable, ""), two_people("")] {
        act(&mut controller, &format!("{X_WINS} new {X_WINS} easy a1 medium b2 friend c3"));
        assert_eq!(controller.current().score().x_wins, 2);
        assert_eq!(listed(&controller), ["c3", "b2", "a1"]);
    }
}

#[test]
fn an_opponent_brings_back_only_the_latest_match_on_this_board() {
    let folder = tempdir().unwrap();
    run_in(&folder, "a1");
    run_in(&folder, "c3");
    let mut controller =
        with(Settings::new(Rules::sized(4, 4).unwrap())).with_store(Folder::at(folder.path()));
    act(&mut controller, "friend d4 friend");
    assert_eq!(moves(&controller), "d4");
    assert_eq!(moves(&run_in(&folder, "easy friend")), "c3");

    // One that was only looked at is the latest too.
    let mut controller = run_in(&folder, "");
    resume(&mut controller, 2);
    act(&mut controller, "easy friend");
    assert_eq!(moves(&controller), "a1");
}

#[test]
fn a_match_comes_back_with_its_board() {
    for opponent in ["human", "hard", "expert"] {
        let mut controller = between("human", opponent);
        act(&mut controller, "b2");
        let before = controller.current().clone();
        for side in [15, 3] {
            choose(&mut controller, |setup| (setup.width, setup.height) = (side, side));
        }
        assert_eq!(controller.current(), &before);
    }
}

#[test]
fn a_position_never_takes_the_place_of_its_players_match() {
    let folder = tempdir().unwrap();
    let mut controller = run_in(&folder, X_WINS);
    let position = Match::from_moves(controller.current().settings().clone(), &[]).unwrap();
    controller.apply(Action::Start(position)).unwrap();
    act(&mut controller, "b2 friend");
    assert_eq!(controller.current().score().x_wins, 1);
    assert_eq!(run_in(&folder, "easy friend").current().score().x_wins, 1);
    assert_eq!(listed(&controller), ["b2", X_WINS]);
}

#[test]
fn a_series_that_began_with_a_position_comes_back_unless_its_players_have_their_own() {
    for (own, wins) in [("", 2), (X_WINS, 1)] {
        let mut controller = two_people(own);
        let position = Match::from_moves(controller.current().settings().clone(), &[]).unwrap();
        controller.apply(Action::Start(position)).unwrap();
        act(&mut controller, &format!("{X_WINS} new {X_WINS} easy friend"));
        assert_eq!(controller.current().score().x_wins, wins);
    }
}

#[test]
fn names_count_from_when_they_are_entered() {
    let folder = tempdir().unwrap();
    let mut controller = run_in(&folder, "");
    enter_names(&mut controller, ["Ada", "Ben"]);
    act(&mut controller, "easy friend");
    for controller in [controller, run_in(&folder, "easy friend")] {
        assert_eq!(rows(&controller).len(), 1);
        assert_eq!(controller.current().settings().o.name, "Ben".parse().ok());
    }
}

#[test]
fn one_new_name_is_a_renaming_and_two_are_a_new_match() {
    let mut controller = two_people("");
    enter_names(&mut controller, ["Ada", "Bne"]);
    act(&mut controller, X_WINS);
    for (names, wins, count) in
        [(["Ada", "Ben"], 1, 1), (["Cat", "Dan"], 0, 2), (["Ada", "Ben"], 1, 2)]
    {
        enter_names(&mut controller, names);
        assert_eq!((controller.current().score().x_wins, rows(&controller).len()), (wins, count));
    }
}

#[test]
fn choosing_who_starts_keeps_the_score() {
    let folder = tempdir().unwrap();
    let mut behind = run_in(&folder, &format!("{X_WINS} new"));
    let mut controller = run_in(&folder, "easy");
    choose(&mut controller, |setup| {
        setup.players[1] = "friend".parse().ok();
        setup.first = Some(First::Always(Mark::O));
    });
    assert_eq!(controller.current().score().x_wins, 1);
    assert_eq!(controller.status().to_string(), "Player O to move");

    act(&mut controller, "b2");
    choose(&mut controller, |setup| setup.first = Some(First::Alternate));
    assert!(notices(&mut controller).contains("with the next game"));
    assert!(matches!(behind.apply(Action::Hint), Err(Refusal::Behind)));
    assert_eq!(behind.current().settings().first, First::Alternate);
    assert_eq!(listed(&behind), ["b2"]);
}
