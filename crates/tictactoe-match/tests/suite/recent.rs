//! The recent matches: none is lost, to another match or to a damaged folder.

use std::fs;
use std::time::{Duration, SystemTime};

use tempfile::tempdir;
use tictactoe_match::{Action, Folder};

use crate::common::*;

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

#[test]
fn deleting_a_match_that_was_never_stored_leaves_the_others() {
    let mut controller = two_people("a1 easy b2 hard c3");
    controller.apply(Action::Delete(rows(&controller).remove(1))).unwrap();
    assert_eq!(listed(&controller), ["c3", "a1"]);
}

#[test]
fn a_match_that_failed_to_be_stored_is_listed_as_another_program_has_played_it_since() {
    let store = Shared::default();
    let mut first = two_people("").with_store(store.clone());
    act(&mut first, "a1");
    store.fail_writes(true);
    act(&mut first, "b2 easy");
    store.fail_writes(false);
    let mut second = two_people("").with_store(store);
    resume(&mut second, 0);
    act(&mut second, "b2 c3");
    assert_eq!(listed(&first), ["a1 b2 c3"]);
}

#[test]
fn an_entry_that_is_no_longer_text_is_left_and_the_match_is_kept_beside_it() {
    let folder = tempdir().unwrap();
    let mut controller = run_in(&folder, "a1");
    let entry = entry_of(&controller, &folder);
    fs::write(&entry, b"\xff").unwrap();
    act(&mut controller, "b2");
    assert_eq!(&read(entry_of(&controller, &folder)), controller.current());
    assert_eq!(fs::read(entry).unwrap(), b"\xff");
}

#[test]
#[cfg(unix)]
fn a_line_break_in_the_name_of_its_own_file_does_not_spoil_an_entry() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let mut controller = run_in(&folder, "a1");
    controller.apply(Action::SaveAs(home.path().join("two\nlines.toml"))).unwrap();
    act(&mut controller, "b2");
    assert_eq!(listed(&run_in(&folder, "")), ["a1 b2"]);
}
