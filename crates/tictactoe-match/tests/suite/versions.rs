//! One match in several programs and files: whoever is behind catches up, and no version is lost.

use std::collections::BTreeSet;
use std::{fs, thread};

use tempfile::tempdir;
use tictactoe_match::{Action, Refusal};

use crate::common::*;

#[test]
fn programs_that_play_at_once_each_keep_their_match() {
    let folder = tempdir().unwrap();
    let games = ["a1 a2 a3 b1", "b1 b2 b3 c1", "c1 c2 c3 a1", "a3 b3 c3 b2"];
    thread::scope(|scope| {
        for game in games {
            scope.spawn(|| assert_eq!(notices(&mut run_in(&folder, game)), ""));
        }
    });
    assert_eq!(BTreeSet::from_iter(listed(&run_in(&folder, ""))), games.map(String::from).into());
    assert_eq!(contents(&folder).len(), 4);
}

#[test]
fn of_moves_in_one_match_at_one_instant_each_is_refused_or_kept() {
    for has_file in [false, true].repeat(5) {
        let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
        let mut first = run_in(&folder, "b2");
        if has_file {
            first.apply(Action::SaveAs(home.path().join("own.toml"))).unwrap();
        }
        let together = std::sync::Barrier::new(3);
        let play = |square: &str| {
            let mut controller = run_in(&folder, "");
            resume(&mut controller, 0);
            together.wait();
            match controller.apply(Action::Play(square.parse().unwrap())) {
                Ok(()) => Some(format!("b2 {square}")),
                Err(Refusal::Behind) => None,
                Err(other) => panic!("{other}"),
            }
        };
        let played: BTreeSet<String> = thread::scope(|scope| {
            let threads = ["a1", "b1", "c1"].map(|square| scope.spawn(move || play(square)));
            threads.into_iter().filter_map(|thread| thread.join().unwrap()).collect()
        });
        assert_eq!(BTreeSet::from_iter(listed(&run_in(&folder, ""))), played);
    }
}

#[test]
fn whoever_is_behind_is_shown_the_board_and_then_plays_on() {
    let folder = tempdir().unwrap();
    let mut first = run_in(&folder, "b2");
    let mut second = run_in(&folder, "");
    resume(&mut second, 0);
    for (script, board) in [("a1", "b2 a1"), ("undo undo c1", "c1"), ("new", ""), ("undo", "c1")] {
        act(&mut first, script);
        assert!(matches!(second.apply(Action::Play("c3".parse().unwrap())), Err(Refusal::Behind)));
        assert_eq!(moves(&second), board);
    }

    // A new name leaves the board as it is.
    enter_names(&mut first, ["Ada", ""]);
    act(&mut second, "c3");
    assert_eq!(second.current().settings().x.name, "Ada".parse().ok());
    assert_eq!(listed(&first), ["c1 c3"]);
}

#[test]
fn a_move_that_one_program_took_back_may_be_made_by_the_other() {
    let folder = tempdir().unwrap();
    let mut first = run_in(&folder, "b2");
    let mut second = run_in(&folder, "");
    resume(&mut second, 0);
    act(&mut first, "a1 undo");
    act(&mut second, "a1");
    assert!(matches!(first.apply(Action::Hint), Err(Refusal::Behind)));
    assert_eq!(moves(&first), "b2 a1");
}

#[test]
fn the_computer_moves_once_though_two_programs_think() {
    let folder = tempdir().unwrap();
    let mut first = run_in(&folder, "easy b2");
    let mut second = run_in(&folder, "easy");
    let answer = second.job().unwrap().run(tictactoe_core::Cancel::new());
    think(&mut first);
    assert!(!second.accept(answer));
    assert_eq!((second.current(), rows(&second).len()), (first.current(), 1));
}

#[test]
fn the_computers_reply_is_dropped_if_its_position_was_taken_back_elsewhere() {
    let folder = tempdir().unwrap();
    let mut first = run_in(&folder, "easy b2");
    let answer = first.job().unwrap().run(tictactoe_core::Cancel::new());
    run_in(&folder, "easy undo a1");
    assert!(!first.accept(answer));
    assert_eq!(listed(&first), ["a1"]);
}

#[test]
fn after_a_kill_between_the_two_saves_the_newer_goes_on_in_both_places() {
    for script in ["c3", "undo", "new"] {
        for is_file_behind in [false, true] {
            let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
            let own = home.path().join("own.toml");
            let mut killed = run_in(&folder, "a1 b2");
            killed.apply(Action::SaveAs(own.clone())).unwrap();
            let behind = if is_file_behind { own.clone() } else { entry_of(&killed, &folder) };
            let older = fs::read(&behind).unwrap();
            act(&mut killed, script);
            fs::write(behind, older).unwrap();

            assert_eq!(open_in(&folder, &own).current(), killed.current());
            let mut next = run_in(&folder, "");
            resume(&mut next, 0);
            assert_eq!(next.current(), killed.current());
            act(&mut next, "c1");
            assert_eq!((&read(&own), listed(&next)), (next.current(), vec![moves(&next)]));
        }
    }
}

#[test]
fn a_copy_that_went_another_way_becomes_a_second_match_once() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let copy = home.path().join("copy.toml");
    let mut controller = run_in(&folder, "b2 a1");
    fs::write(&copy, controller.current().to_string().replace("b2 a1", "b2 c3")).unwrap();
    for _ in 0..2 {
        controller.apply(Action::Open(copy.clone())).unwrap();
        assert!(notices(&mut controller).contains("Both versions are kept"));
        assert_eq!(listed(&run_in(&folder, "")), ["b2 c3", "b2 a1"]);
    }
    let mut next = run_in(&folder, "easy friend");
    act(&mut next, "c1");
    assert_eq!(&read(&copy), next.current());
}

#[test]
fn copies_that_go_on_elsewhere_each_stay_one_match() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let copy = home.path().join("copy.toml");
    let text = run_in(&folder, "b2 a1").current().to_string();
    for game in ["b2 c3", "b2 c1", "b2 c3 a2", "b2 c1 a2", "b2 c3", "b2 c1 a2 a3"] {
        fs::write(&copy, text.replace("b2 a1", game)).unwrap();
        assert_eq!(notices(&mut open_in(&folder, &copy)).matches("Both versions").count(), 1);
    }
    assert_eq!(listed(&run_in(&folder, "")), ["b2 c1 a2 a3", "b2 c3 a2", "b2 a1"]);

    let mut next = run_in(&folder, "easy friend c2");
    assert_eq!((notices(&mut next).as_str(), &read(&copy)), ("", next.current()));
}

#[test]
fn an_own_file_that_went_another_way_is_left_and_the_match_saves_beside_it() {
    let home = tempdir().unwrap();
    let own = home.path().join("own.toml");
    let mut controller = two_people("b2 a1");
    controller.apply(Action::SaveAs(own.clone())).unwrap();
    fs::write(&own, controller.current().to_string().replace("b2 a1", "b2 c3")).unwrap();
    act(&mut controller, "c1");
    assert!(notices(&mut controller).contains("Both versions are kept"));
    assert_eq!(read(own).game().to_string(), "b2 c3");
    assert_eq!(read(controller.path().unwrap()).game().to_string(), "b2 a1 c1");
}

#[test]
fn a_name_that_is_edited_in_the_file_is_taken_up() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let own = home.path().join("own.toml");
    run_in(&folder, "a1").apply(Action::SaveAs(own.clone())).unwrap();
    fs::write(&own, fs::read_to_string(&own).unwrap().replace("Player O", "Ben")).unwrap();
    for controller in [open_in(&folder, &own), run_in(&folder, "easy friend")] {
        assert_eq!(controller.status().to_string(), "Ben to move");
    }
}

#[test]
fn a_copy_with_both_names_edited_is_another_match() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let copy = home.path().join("copy.toml");
    let text = run_in(&folder, X_WINS).current().to_string();
    let edited = text.replace("Player X", "Cat").replace("Player O", "Dan");
    fs::write(&copy, edited.replace(X_WINS, "")).unwrap();
    assert_eq!(open_in(&folder, &copy).status().to_string(), "Cat to move");

    fs::write(&copy, edited).unwrap();
    act(&mut open_in(&folder, &copy), "new b2");
    assert_eq!(listed(&run_in(&folder, "")), ["b2", X_WINS]);
}

#[test]
fn a_copy_from_before_two_renamings_is_the_same_match() {
    let mut controller = two_people("b2");
    let copy = controller.current().clone();
    act(&mut controller, "a1");
    enter_names(&mut controller, ["Ada", ""]);
    enter_names(&mut controller, ["Ada", "Ben"]);
    controller.apply(Action::Start(copy)).unwrap();
    assert_eq!(controller.status().to_string(), "Ada to move");
    assert_eq!(listed(&controller), ["b2 a1"]);
}

#[test]
fn a_match_goes_on_in_its_own_file_unless_that_holds_something_else() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let own = home.path().join("our \"own\" #1.toml");
    run_in(&folder, "a1").apply(Action::SaveAs(own.clone())).unwrap();
    let mut controller = run_in(&folder, "easy");
    act(&mut controller, "friend b2 easy");
    assert!(notices(&mut controller).contains("#1.toml keeps the last one"));
    act(&mut controller, "c3");
    assert_eq!(read(&own).game().to_string(), "a1 b2");

    fs::write(&own, "edited").unwrap();
    act(&mut controller, "friend");
    assert!(notices(&mut controller).contains("no longer saves"));
    act(&mut controller, "c1");
    assert_eq!((moves(&controller).as_str(), controller.path()), ("a1 b2 c1", None));
    assert_eq!(fs::read_to_string(&own).unwrap(), "edited");
}

#[test]
fn an_entry_that_is_opened_as_a_file_is_still_one_match() {
    let folder = tempdir().unwrap();
    let mut controller = open_in(&folder, entry_of(&run_in(&folder, "a1"), &folder));
    act(&mut controller, "b2 undo c3");
    assert_eq!(notices(&mut controller), "");
    assert_eq!((listed(&controller), contents(&folder).len()), (vec!["a1 c3".into()], 1));
}

#[test]
fn with_no_store_a_copy_that_went_another_way_still_loses_neither() {
    let home = tempdir().unwrap();
    let copy = home.path().join("copy.toml");
    let mut controller = two_people("b2 a1");
    fs::write(&copy, controller.current().to_string().replace("b2 a1", "b2 c3")).unwrap();
    controller.apply(Action::Open(copy)).unwrap();
    assert_eq!(listed(&controller), ["b2 c3", "b2 a1"]);
}
