//! Short proofs, written out byte by byte. The solver's own are checked in `tictactoe-core`'s tests.

use std::process::Command;

use tictactoe_check::check;

const REPLIES: u8 = 128;
const RUN: u8 = 129;
const DOMINATED: u8 = 130;
const PAIRING: u8 = 131;
const SEEN: u8 = 132;
const MIRROR: u8 = 133;
const END: u8 = 255;

fn file(board: &str, value: &str, steps: &[u8]) -> Vec<u8> {
    [format!("tictactoe proof 1\n{board}\n{value}\n").as_bytes(), steps].concat()
}

#[test]
fn each_step_proves_what_it_should() {
    let proofs: &[(&str, &str, &[u8])] = &[
        ("XXX/OO./...", "loss", &[]),
        ("XOX/XOO/OXX", "draw", &[]),
        ("XX./OO./...", "win", &[]),
        (".../ line=2", "win", &[1]),
        (".../ line=2", "win", &[MIRROR, 1, 1]),
        ("...../ line=3", "draw", &[PAIRING, 1, 2, 3, 4, END]),
        // The zone of the first reply takes in only the one other move.
        ("..../ line=3", "draw", &[REPLIES, 1, 2, 2, 1, END]),
        ("..../ line=3", "draw", &[REPLIES, 1, PAIRING, 2, END, DOMINATED, 2, 1, END]),
        // O takes one of X's neighbours, and X another.
        (
            "..../.X../..../.... line=3",
            "loss",
            &[REPLIES, RUN, 6, END, RUN, 9, END, RUN, 10, END, END],
        ),
    ];
    for (board, value, steps) in proofs {
        let claim = check(file(board, value, steps).as_slice());
        let claim = claim.unwrap_or_else(|error| panic!("{board} {steps:?}: {error}"));
        assert_eq!((claim.board.as_str(), claim.value.as_str()), (*board, *value));
    }
}

#[test]
fn each_false_step_is_refused_with_its_reason() {
    let proofs: &[(&str, &str, &[u8], &str)] = &[
        ("XXX/OO./...", "win", &[], "the game is over"),
        ("XOX/XOO/OXX", "loss", &[], "the winner has no open line"),
        ("XX./OO./...", "draw", &[], "the other side completes a line"),
        (".../ line=2", "won", &[1], "not win, draw or loss"),
        (".../ line=2", "win", &[3], "neither an empty square"),
        (".../ line=2", "win", &[PAIRING, 1, END], "neither an empty square"),
        (".../ line=2", "win", &[MIRROR, 4, 1], "no such mirror image"),
        (".../ line=2", "win", &[MIRROR, 1, MIRROR, 1, 1], "neither an empty square"),
        (".../ line=2", "draw", &[PAIRING, 0, 1, END], "a pairing misses a line"),
        (".../ line=2", "draw", &[PAIRING, 0, 1, 1, 2, END], "neither an empty square"),
        (".../ line=2", "draw", &[PAIRING, 1, END], "a pairing misses a line"),
        (".../ line=2", "draw", &[REPLIES, END], "leaves a move out"),
        (".../ line=2", "draw", &[REPLIES, 0, DOMINATED, 1, 0, END], "not dominated"),
        (".../ line=2", "draw", &[REPLIES, RUN, 1, END, END], "leaves a move out"),
        (".../ line=2", "draw", &[SEEN, 0, 0, 0, 0], "no earlier list"),
        // Neither of the two has been answered.
        ("..../ line=3", "draw", &[REPLIES, DOMINATED, 1, 2, DOMINATED, 2, 1], "not dominated"),
        // The run cannot start on the square that the reply took.
        ("..../.X../..../.... line=3", "loss", &[REPLIES, RUN, 6, END, END], "leaves a move out"),
        ("XX./.../...", "win", &[], "not moved in turn"),
        ("XXX/OOO/...", "loss", &[], "already has a line"),
        ("X../../...", "draw", &[], "slash form"),
        ("\x1b../.../...", "draw", &[], "slash form"),
        (".../ line=0", "loss", &[], "slash form"),
        (&"............./".repeat(10), "draw", &[], "up to 128 squares"),
        (&".".repeat(1000), "draw", &[], "too long"),
    ];
    for (board, value, steps, reason) in proofs {
        let error = check(file(board, value, steps).as_slice()).unwrap_err().to_string();
        assert!(error.contains(reason), "{board} {steps:?}: {error}");
    }
}

#[test]
fn the_command_prints_the_claim_or_exits_with_1() {
    let path = format!("{}/command.proof", env!("CARGO_TARGET_TMPDIR"));
    for (bytes, status, printed) in [
        (file(".../ line=2", "win", &[1]), 0, ".../ line=2\nwin\n"),
        (file(".../ line=2", "win", &[]), 1, ""),
        (b"a shopping list".to_vec(), 1, ""),
    ] {
        std::fs::write(&path, bytes).unwrap();
        let run = Command::new(env!("CARGO_BIN_EXE_tictactoe-check")).arg(&path).output().unwrap();
        assert_eq!((run.status.code(), run.stdout.as_slice()), (Some(status), printed.as_bytes()));
        assert_eq!(run.stderr.is_empty(), status == 0);
    }
}

#[test]
fn the_command_gives_its_version() {
    let run =
        Command::new(env!("CARGO_BIN_EXE_tictactoe-check")).arg("--version").output().unwrap();
    let expected = format!("tictactoe-check {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!((run.status.code(), run.stdout), (Some(0), expected.into_bytes()));
}

#[test]
fn a_file_that_cannot_be_read_is_not_called_a_bad_proof() {
    let folder = std::fs::File::open(env!("CARGO_TARGET_TMPDIR"));
    let error = folder.map_err(Into::into).and_then(tictactoe_check::check).unwrap_err();
    assert!(error.is::<std::io::Error>(), "{error}");
}
