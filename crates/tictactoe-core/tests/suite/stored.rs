//! The stored forms, and that reading checks them.

use std::fmt::Debug;

use crate::common::{board, config, empty, games, squares};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tictactoe_core::{Board, Game, Mark, Odds, Outcome, Rules, Square, SquareSet, Tally, Value};

/// The value's JSON, once it has come back whole from that and from postcard.
fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> String {
    let bytes = postcard::to_allocvec(&value).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    json
}

fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

#[test]
fn each_type_has_its_form() {
    let game = Game::parse(Rules::CLASSIC, Mark::X, "b2 a1").unwrap();
    for (json, expected) in [
        (stored([Mark::X, Mark::O]), r#"["X","O"]"#),
        (stored(Square::new(1, 1).unwrap()), r#""b2""#),
        (stored([Value::Win, Value::Draw, Value::Loss]), r#"["win","draw","loss"]"#),
        (stored(squares("c1 a1 t20")), r#"["a1","c1","t20"]"#),
        (stored([Outcome::Win(Mark::X), Outcome::Draw]), r#"[{"win":"X"},"draw"]"#),
        (stored(empty(7, 6, 4).rules()), r#"{"width":7,"height":6,"line":4}"#),
        (stored(board("XO./.../... line=2")), r#""XO./.../... line=2""#),
        (stored(game), r#"{"start":".../.../...","moves":["b2","a1"]}"#),
        (stored(Tally { x_wins: 1, draws: 2, o_wins: 3 }), r#"{"x_wins":1,"draws":2,"o_wins":3}"#),
        (
            stored(Odds { x_wins: 0.5, draws: 0.5, o_wins: 0.0 }),
            r#"{"x_wins":0.5,"draws":0.5,"o_wins":0.0}"#,
        ),
    ] {
        assert_eq!(json, expected);
    }
}

#[test]
fn what_no_game_could_give_is_refused_with_the_cause() {
    let game = |start: &str, moves: &str| format!(r#"{{"start":"{start}","moves":{moves}}}"#);
    for (message, cause) in [
        (refusal::<Mark>(r#""Z""#), "is not a mark"),
        (refusal::<Square>(r#""u1""#), "is not a square"),
        (refusal::<Mark>("1"), r#"expected "X" or "O""#),
        (refusal::<Square>("5"), r#"expected a square like "b2""#),
        (refusal::<Board>(r#"[["X"]]"#), r#"expected a board like "XO./.X./...""#),
        (refusal::<SquareSet>(r#"["a1","a0"]"#), "is not a square"),
        (refusal::<Rules>(r#"{"width":259,"height":3,"line":3}"#), "cannot be 259x3"),
        (refusal::<Rules>(r#"{"width":3,"height":3,"line":0}"#), "does not fit"),
        (refusal::<Rules>(r#"{"width":3,"height":3}"#), "missing field `line`"),
        (refusal::<Board>(r#""XXX/.../...""#), "the counts are off"),
        (refusal::<Game>(&game("XXX/OOO/...", "[]")), "both X and O have a line"),
        (refusal::<Game>(&game("X../.../...", r#"["b2","a1"]"#)), "move 2: a1 is taken by X"),
        (refusal::<Game>(&game(".../.../...", r#"["d1"]"#)), "move 1: d1 is off the board"),
        (refusal::<Game>(&game("XXX/OO./...", r#"["c2"]"#)), "move 1: the game is over"),
        (refusal::<Game>(&game(".../.../...", r#"[],"first":"O""#)), "unknown field `first`"),
    ] {
        assert!(message.contains(cause), "{message:?} lacks {cause:?}");
    }
}

#[test]
fn postcard_is_checked_too() {
    fn read<T: DeserializeOwned>(fields: impl Serialize) -> Option<T> {
        postcard::from_bytes(&postcard::to_allocvec(&fields).unwrap()).ok()
    }
    let rules = |line: usize| read::<Rules>((3_usize, 3_usize, line));
    assert_eq!([rules(3), rules(4)], [Some(Rules::CLASSIC), None]);
    let is_game = |start: &str, square: &str| read::<Game>((start, vec![square])).is_some();
    assert!(is_game("X../.../...", "b2"));
    assert!(!is_game("X../.../...", "a1") && !is_game("XX./.../...", "b2"));
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_game_from_any_position_comes_back_whole(whole in games(), cut: prop::sample::Index) {
        let cut = cut.index(whole.moves().len() + 1);
        let mut game = Game::from(whole.positions().nth(cut).unwrap());
        whole.moves()[cut..].iter().for_each(|&square| game.play(square).unwrap());
        stored((whole.board().clone(), whole, game));
    }
}

#[test]
fn a_game_with_any_byte_damaged_is_refused_or_is_a_sound_game() {
    let game = Game::parse(empty(4, 4, 3).rules(), Mark::O, "a1 b1 a2 b2 a3").unwrap();
    let (bytes, mut sound) = (postcard::to_allocvec(&game).unwrap(), 0);
    for (at, byte) in (0..bytes.len()).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte))) {
        let mut damaged = bytes.clone();
        damaged[at] = byte;
        if let Ok(read) = postcard::from_bytes::<Game>(&damaged) {
            assert_eq!(&board(&read.board().to_string()), read.board());
            sound += usize::from(read != game);
        }
    }
    assert!(sound > 10, "{sound}");
}
