//! Starting a match from a command's flags.

use std::fs;

use tictactoe_core::Rules;
use tictactoe_match::{Level, Player, Session};

use crate::format::{FORMAT_1, file, open};

fn start(flags: &[&str]) -> Result<Session, tictactoe_match::StartError> {
    #[derive(clap::Parser)]
    struct Flags {
        #[command(flatten)]
        options: tictactoe_match::PlayOptions,
    }
    <Flags as clap::Parser>::parse_from(["play"].iter().chain(flags)).options.start()
}

#[test]
fn a_match_started_by_flags_is_saved_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.toml");
    start(&["--size", "5x4", "--line", "3", "--save", path.to_str().unwrap()]).unwrap();
    assert_eq!(Ok(open(fs::read(path).unwrap()).unwrap().settings().rules), Rules::new(5, 4, 3));
}

#[test]
fn above_16_squares_the_opponent_is_medium_unless_a_flag_names_one() {
    for (flags, level) in [
        (&["--size", "4"][..], Level::Hard),
        (&["--size", "17x1"], Level::Medium),
        (&["--size", "15", "--o", "hard"], Level::Hard),
    ] {
        assert_eq!(start(flags).unwrap().current().settings().o.player, Player::Computer(level));
    }
}

#[test]
fn resuming_refuses_only_the_flags_that_contradict_the_file() {
    let (_folder, path) = file(FORMAT_1);
    let resume = |flag, value| start(&["--resume", path.to_str().unwrap(), flag, value]);
    for (flag, same, other) in [
        ("--x", "human", "easy"),
        ("--o", "HARD", "human"),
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
