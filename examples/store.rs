//! Keeps a game as JSON between moves, as a server would. It needs the feature `serde`.

use std::error::Error;

use tictactoe_core::{Dice, Fallible, Game, Search, Strategy};

/// Plays a person's move and the computer's reply in a stored game, and returns what to store.
fn take_turn(stored: &str, typed: &str, dice: &mut Dice) -> Result<String, Box<dyn Error>> {
    let mut game: Game = serde_json::from_str(stored)?;
    game.play(game.board().rules().parse_square(typed)?)?;

    let mut computer = Fallible::new(Search::new(), 0.1);
    if let Some(reply) = computer.choose(game.board(), dice) {
        game.play(reply)?;
    }
    Ok(serde_json::to_string(&game)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut dice = Dice::seeded(7);
    let mut stored = serde_json::to_string(&Game::default())?;
    for typed in ["5", "b2", "a1"] {
        match take_turn(&stored, typed, &mut dice) {
            Ok(next) => stored = next,
            Err(refusal) => println!("Refused: {refusal}"),
        }
        println!("{stored}");
    }

    // Reading checks every move, so a game that was tampered with never reaches the program.
    let tampered = r#"{"start": ".../.../...", "moves": ["b2", "b2"]}"#;
    if let Err(refusal) = serde_json::from_str::<Game>(tampered) {
        println!("Refused: {refusal}");
    }
    Ok(())
}
