//! The recent matches: none is lost, to another match, another program or a damaged folder.

use std::collections::BTreeSet;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use tempfile::tempdir;
use tictactoe_core::{Mark, Rules};
use tictactoe_match::{Action, Controller, First, Folder, Match, Refusal, Settings, Setup};

use crate::common::*;

const X_WINS: &str = "a1 a2 b1 b2 c1";

/// Fills in the form for the players and the board.
fn choose(controller: &mut Controller, change: impl FnOnce(&mut Setup)) {
    let mut setup = controller.setup();
    change(&mut setup);
    controller.apply(Action::Adopt(setup.settings())).unwrap();
}

fn name(controller: &mut Controller, names: [&str; 2]) {
    choose(controller, |setup| setup.names = names.map(String::from));
}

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
    name(&mut controller, ["Ada", "Ben"]);
    act(&mut controller, "easy friend");
    for controller in [controller, run_in(&folder, "easy friend")] {
        assert_eq!(rows(&controller).len(), 1);
        assert_eq!(controller.current().settings().o.name, "Ben".parse().ok());
    }
}

#[test]
fn one_new_name_is_a_renaming_and_two_are_a_new_match() {
    let mut controller = two_people("");
    name(&mut controller, ["Ada", "Bne"]);
    act(&mut controller, X_WINS);
    for (names, wins, count) in
        [(["Ada", "Ben"], 1, 1), (["Cat", "Dan"], 0, 2), (["Ada", "Ben"], 1, 2)]
    {
        name(&mut controller, names);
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

#[test]
fn a_match_is_kept_from_a_persons_first_move_as_an_ordinary_file() {
    let folder = tempdir().unwrap();
    let mut watched = between("easy", "easy").with_store(Folder::at(folder.path()));
    think(&mut watched);
    let mut controller = between("easy", "human").with_store(Folder::at(folder.path()));
    act(&mut controller, "think new think");
    assert_eq!(contents(&folder).len(), 0);

    let empty = controller.shown().board().legal_moves().iter().next().unwrap();
    let entry = entry_of(&controller, &folder);
    for script in [&empty.to_string(), "think", "undo", "redo", "new"] {
        act(&mut controller, script);
        assert_eq!((&read(&entry), contents(&folder).len()), (controller.current(), 1));
    }
}

#[test]
fn no_number_of_other_matches_pushes_one_out() {
    let store = Shared::default();
    act(&mut two_people("").with_store(store.clone()), X_WINS);
    for _ in 0..200 {
        act(&mut two_people("").with_store(store.clone()), "b2 undo");
    }
    let listed = listed(&two_people("").with_store(store));
    assert_eq!((listed.len(), listed[200].as_str()), (201, X_WINS));
}

#[test]
fn an_unfinished_game_stays_scores_nothing_and_comes_back_after_a_restart() {
    let folder = tempdir().unwrap();
    run_in(&folder, "a1 b2 new");
    let mut controller = run_in(&folder, "");
    resume(&mut controller, 0);
    act(&mut controller, "undo");
    assert_eq!(moves(&controller), "a1 b2");

    act(&mut controller, &format!("new {X_WINS} new c3"));
    controller.apply(Action::PlayFrom(0)).unwrap();
    let kept = read(entry_of(&controller, &folder));
    assert!(kept.games().map(|game| game.to_string()).eq(["a1 b2", X_WINS, "c3", ""]));
    assert_eq!((kept.score().games(), kept.last_finished()), (1, Some(1)));
}

#[test]
fn going_on_after_a_finished_game_starts_the_next_and_writes_nothing() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let own = home.path().join("own.toml");
    let text = "format = 1 # ours\nsize = 3\nfirst = 'alternate'\nx.player = 'human'\n\
                o.player = 'easy'\ngames = [{ first = 'x', moves = 'a1 a2 b1 b2' }]";
    fs::write(&own, text).unwrap();
    act(&mut open_in(&folder, &own), "c1");
    fs::write(&own, format!("# A comment\n{}", fs::read_to_string(&own).unwrap())).unwrap();
    let before = (contents(&folder), contents(&home));

    let mut controller = run_in(&folder, "");
    resume(&mut controller, 0);
    act(&mut controller, "think");
    assert_eq!((controller.current().game_count(), controller.shown().moves().len()), (2, 1));
    assert_eq!((contents(&folder), contents(&home)), before);

    let mut other = open_in(&folder, &own);
    act(&mut other, "undo");
    assert_eq!((notices(&mut other).as_str(), &read(&own)), ("", other.current()));
}

#[test]
fn a_row_tells_its_games_and_its_age() {
    let folder = tempdir().unwrap();
    let controller = run_in(&folder, &format!("{X_WINS} new b2 new"));
    for (seconds, age) in
        [(0, "just now"), (61, "1 minute ago"), (7300, "2 hours ago"), (3_000_000, "34 days ago")]
    {
        let entry = fs::File::options().write(true).open(entry_of(&controller, &folder)).unwrap();
        entry.set_modified(SystemTime::now() - Duration::from_secs(seconds)).unwrap();
        assert_eq!(rows(&controller)[0].details(), format!("2 games, played {age}"));
    }
    assert!(rows(&controller)[0].is_present() && !rows(&run_in(&folder, ""))[0].is_present());
}

#[test]
fn deleting_the_present_match_starts_another_and_leaves_its_own_file() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let own = home.path().join("own.toml");
    let mut controller = run_in(&folder, X_WINS);
    controller.apply(Action::SaveAs(own.clone())).unwrap();
    controller.apply(Action::Delete(rows(&controller).remove(0))).unwrap();
    assert!(notices(&mut controller).contains("This match has no file"));
    assert_eq!((contents(&folder).len(), rows(&controller).len()), (0, 0));
    act(&mut controller, "b2");
    assert_eq!((listed(&controller), read(own).score().x_wins), (vec!["b2".into()], 1));
}

#[test]
fn a_list_that_is_older_than_the_computers_move_does_not_take_that_back() {
    let mut controller = between("human", "easy");
    act(&mut controller, "b2");
    let present = rows(&controller).remove(0);
    think(&mut controller);
    controller.apply(Action::Resume(present)).unwrap();
    assert_eq!((controller.shown().moves().len(), controller.recent().count()), (2, 1));
}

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
    name(&mut first, ["Ada", ""]);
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
    name(&mut controller, ["Ada", ""]);
    name(&mut controller, ["Ada", "Ben"]);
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
fn a_failed_save_is_a_warning_each_time_and_the_game_goes_on() {
    let home = tempdir().unwrap();
    let mut controller = two_people("");
    controller.apply(Action::SaveAs(home.path().join("own.toml"))).unwrap();
    drop(home);
    for square in ["a1", "b2"] {
        act(&mut controller, square);
        let [notice] = &controller.take_notices()[..] else { panic!("no warning at {square}") };
        assert!(notice.is_warning && notice.text.contains("own.toml"), "{notice:?}");
    }
}

#[test]
fn a_damaged_entry_is_named_and_left_as_it_is() {
    let folder = tempdir().unwrap();
    run_in(&folder, "c3");
    let mut playing = run_in(&folder, "a1 b2");
    let entry = entry_of(&playing, &folder);
    let whole = fs::read(&entry).unwrap();
    let cut = &whole[..whole.len() - 3];
    fs::write(&entry, cut).unwrap();
    fs::write(folder.path().join("recent-2.toml"), b"size = \xff").unwrap();
    fs::create_dir(folder.path().join("recent-3.toml")).unwrap();

    let mut next = run_in(&folder, "");
    let named = Vec::from_iter(next.recent().filter_map(Result::err).map(|why| why.to_string()));
    assert!(named.len() == 2 && named[1].contains("recent-2.toml"), "{named:?}");
    next.apply(Action::ResumeLatest).unwrap();
    assert!(notices(&mut next).contains(entry.to_str().unwrap()));
    assert_eq!(moves(&next), "c3");

    // The program that still has the match keeps it, beside the damaged entry.
    act(&mut playing, "c1");
    assert!(notices(&mut playing).contains(entry.to_str().unwrap()));
    assert_eq!(next.recent().next().unwrap().unwrap().current(), playing.current());
    assert_eq!(fs::read(entry).unwrap(), cut);
}

#[test]
fn a_match_that_was_left_while_writes_failed_is_stored_once_they_work() {
    let store = Shared::default();
    let mut controller = two_people("").with_store(store.clone());
    act(&mut controller, "a1");
    store.fail_writes(true);
    act(&mut controller, "a2 b1 b2 c1 easy");
    store.fail_writes(false);
    act(&mut controller, "c3");
    assert_eq!(listed(&two_people("").with_store(store)), ["c3", X_WINS]);
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_is_tried_again() {
    let home = tempdir().unwrap();
    let in_the_way = home.path().join("state");
    fs::write(&in_the_way, "").unwrap();
    let mut controller = run_in(&in_the_way, "a1");
    assert!(notices(&mut controller).contains("will not be remembered"));
    act(&mut controller, "b2");
    assert_eq!(notices(&mut controller), "");

    fs::remove_file(&in_the_way).unwrap();
    act(&mut controller, "c3");
    assert_eq!(listed(&controller), ["a1 b2 c3"]);
    assert_eq!(listed(&run_in(&in_the_way, "")), ["a1 b2 c3"]);
}
