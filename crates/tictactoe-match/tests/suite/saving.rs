//! Saving to a file: it is whole or as it was, and nothing else is ever overwritten.

use std::fs;

use tictactoe_core::{Dice, Random};
use tictactoe_match::text::typed_path;
use tictactoe_match::{FileError, Match, Session, Settings};

use crate::format::{FORMAT_1, file, open};

fn fresh() -> Session {
    Session::new(Match::new(Settings::default()), Dice::new())
}

#[test]
fn saving_never_overwrites_another_file() {
    let (folder, path) = file(FORMAT_1);
    let mut session = fresh();
    let refusal = session.save_as(&path).unwrap_err();
    assert!(refusal.to_string().ends_with("is not this match's own file"), "{refusal}");
    assert!(session.save_as(folder.path()).unwrap_err().to_string().contains("not a file"));
    let (_folder, picture) = file(b"\x89PNG");
    assert!(matches!(session.save_as(picture), Err(FileError::NotOurs { .. })));
    assert_eq!(session.path(), None);

    // A second game on the same file takes it over, and the first then leaves it alone.
    let [mut first, mut second] = [(); 2].map(|()| Session::open(&path, Dice::new()).unwrap());
    second.play("c1".parse().unwrap()).unwrap();
    let theirs = fs::read(&path).unwrap();
    first.play("c3".parse().unwrap()).unwrap();
    assert!(matches!(first.take_save_error(), Some(FileError::Changed { .. })));
    assert_eq!(fs::read(&path).unwrap(), theirs);
}

#[test]
fn of_several_saves_at_once_one_gets_through_and_the_rest_are_told() {
    for _ in 0..10 {
        let (folder, path) = file(FORMAT_1);
        let together = std::sync::Barrier::new(4);
        let play = |square: &str| {
            let mut session = Session::open(&path, Dice::new()).unwrap();
            together.wait();
            session.play(square.parse().unwrap()).unwrap();
            match session.take_save_error() {
                None => Some(session.current().to_string()),
                Some(FileError::Changed { .. }) => None,
                Some(other) => panic!("{other}"),
            }
        };
        let saved: Vec<String> = std::thread::scope(|scope| {
            let threads = ["a3", "b3", "c3", "c1"].map(|square| scope.spawn(move || play(square)));
            threads.into_iter().filter_map(|thread| thread.join().unwrap()).collect()
        });
        assert_eq!(saved, [fs::read_to_string(&path).unwrap()]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a temporary file was left");
    }
}

#[test]
fn the_next_save_clears_away_what_a_kill_left() {
    let (folder, path) = file(FORMAT_1);
    fs::write(folder.path().join(".match.toml.tmp"), FORMAT_1.repeat(2)).unwrap();
    let mut session = Session::open(&path, Dice::new()).unwrap();
    session.play("c3".parse().unwrap()).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), session.current().to_string());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_folder_with_the_name_of_the_draft_is_named_as_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join(".match.toml.tmp")).unwrap();
    let refusal = fresh().save_as(folder.path().join("match.toml")).unwrap_err();
    assert!(refusal.to_string().ends_with(".match.toml.tmp is in the way"), "{refusal}");
}

#[test]
fn the_longest_file_name_can_be_saved_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m".repeat(255));
    fresh().save_as(&path).unwrap();
    assert!(path.is_file());
}

#[test]
fn a_typed_path_loses_its_quotes_and_finds_the_home_folder() {
    let home = std::env::home_dir().unwrap();
    for (typed, path) in [
        (" 'two words' ", "two words".into()),
        ("\"~/a b\"", home.join("a b")),
        ("~//a", home.join("a")),
        ("~ada/a", "~ada/a".into()),
        ("a/~/b", "a/~/b".into()),
    ] {
        assert_eq!(typed_path(typed), path);
    }
}

#[test]
fn a_match_may_go_back_to_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = fresh();
    for name in ["a", "a", "b", "./a"] {
        session.save_as(folder.path().join(name)).unwrap();
        session.play_by(Random);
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
fn saving_keeps_links_permissions_and_the_owner() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    let (folder, path) = file(FORMAT_1);
    let link = folder.path().join("link");
    symlink(&path, &link).unwrap();
    fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
    // Only root can give a file away, so only root's save could take one over.
    _ = chown(&path, Some(1234), Some(4321));
    let owner = || path.metadata().map(|file| (file.uid(), file.gid())).unwrap();
    let before = owner();
    let mut session = Session::open(&link, Dice::new()).unwrap();
    session.new_game();
    assert!(link.is_symlink() && fs::read_to_string(&path).unwrap() != FORMAT_1);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(owner(), before);

    fs::set_permissions(&path, PermissionsExt::from_mode(0o440)).unwrap();
    session.undo().unwrap();
    assert!(session.take_save_error().unwrap().to_string().contains("read-only"));
}

#[cfg(unix)]
#[test]
fn a_file_is_saved_to_only_by_a_user_who_may_write_it() {
    let (_folder, path) = file(FORMAT_1);
    // The group may write it, and so may root, but not its owner.
    fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o460)).unwrap();
    let may_write = fs::File::options().write(true).open(&path).is_ok();
    let mut session = Session::open(&path, Dice::new()).unwrap();
    session.new_game();
    assert_eq!(session.take_save_error().is_none(), may_write);
    assert_eq!(fs::read_to_string(&path).unwrap() != FORMAT_1, may_write);
}
