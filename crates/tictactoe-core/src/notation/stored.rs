//! The game through serde. What is read goes through the same checks as what is typed.

use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Board, Game, Mark, Rules, Square, SquareSet};
use crate::notation::ParseMovesError;

macro_rules! stored_as_text {
    ($type:ty, $expected:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                struct Text;

                impl Visitor<'_> for Text {
                    type Value = $type;

                    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                        f.write_str($expected)
                    }

                    fn visit_str<E: Error>(self, text: &str) -> Result<$type, E> {
                        text.parse().map_err(E::custom)
                    }
                }

                deserializer.deserialize_string(Text)
            }
        }
    };
}

stored_as_text!(Mark, r#""X" or "O""#);
stored_as_text!(Square, r#"a square like "b2""#);
stored_as_text!(Board, r#"a board like "XO./.X./...""#);

impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de> Deserialize<'de> for SquareSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<SquareSet, D::Error> {
        Vec::<Square>::deserialize(deserializer).map(SquareSet::from_iter)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", expecting = "a width, a height and a line", deny_unknown_fields)]
struct StoredRules {
    width: usize,
    height: usize,
    line: usize,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (width, height, line) = (self.width(), self.height(), self.line());
        StoredRules { width, height, line }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let StoredRules { width, height, line } = StoredRules::deserialize(deserializer)?;
        Rules::new(width, height, line).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game's start and moves", deny_unknown_fields)]
struct StoredGame {
    start: Board,
    moves: Vec<Square>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame { start: self.start().clone(), moves: self.moves().to_vec() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let StoredGame { start, moves } = StoredGame::deserialize(deserializer)?;
        let mut game = Game::from(start);
        for (number, square) in (1..).zip(moves) {
            let refuse = |reason| D::Error::custom(ParseMovesError::Illegal { number, reason });
            game.play(square).map_err(refuse)?;
        }
        Ok(game)
    }
}
