//! A wasm module for a host that gives it nothing: no JavaScript, clock, entropy, threads or disk.
//! `run.mjs` loads it, and an assertion that fails here is a trap there.

use std::time::Duration;

use tictactoe_core::{
    Board, Budget, Cancel, Dice, Game, Mark, Rules, Search, Skill, SolveError, Solver, Strategy,
    Value, play_on,
};
use tictactoe_match::{Action, Controller, Folder, Match, Session, Settings};

fn main() {
    the_core_does_without();
    a_seed_gives_its_usual_game();
    a_match_does_without();
}

fn the_core_does_without() {
    let board: Board = "XX./OO./...".parse().unwrap();
    assert_eq!(Search::new().choose(&board, &mut Dice::seeded(1)), "c1".parse().ok());
    assert_ne!(Dice::new(), Dice::new());

    // Time is counted in nodes, and the caller does the work of the threads.
    let mut solver = Solver::new().with_threads(2).with_budget(Budget::Time(Duration::MAX));
    let four = Board::with_rules(Rules::new(5, 5, 4).unwrap(), Mark::X);
    assert_eq!(solver.solve(&four).unwrap().value, Value::Draw);

    let moment = Budget::Time(Duration::from_millis(5));
    let gomoku = Board::with_rules(Rules::sized(15, 15).unwrap(), Mark::X);
    let gomoku = gomoku.after("h8".parse().unwrap()).unwrap();
    assert_eq!(solver.with_budget(moment).solve(&gomoku), Err(SolveError::OutOfBudget));
    assert!(Search::new().with_budget(moment).choose(&gomoku, &mut Dice::new()).is_some());
}

/// `cargo test` runs this too, outside wasm. A change to a level or the network changes the game.
#[cfg_attr(test, test)]
fn a_seed_gives_its_usual_game() {
    let mut game = Game::new(Rules::sized(15, 15).unwrap(), Mark::X);
    let [mut x, mut o] = [6, 5].map(|level| Skill::new(level).unwrap());
    play_on(&mut x, &mut o, &mut game, &mut Dice::seeded(1)).unwrap();
    let moves = Vec::from_iter(game.moves().iter().map(ToString::to_string));
    assert_eq!(
        moves.join(" "),
        "i9 h8 h10 j8 g9 i8 g8 g10 h9 j9 f8 k8 l8 i11 f9 e9 f7 e6 f6 f10 f5"
    );
}

fn a_match_does_without() {
    assert!(Folder::of_user().is_none());
    let session = Session::new(Match::new(Settings::default()), Dice::new());
    let mut controller = Controller::new(session).with_store(Folder::at("state"));
    for action in [Action::Play("b2".parse().unwrap()), Action::Hint, Action::Review] {
        controller.apply(action).unwrap();
        let answer = controller.job().unwrap().run(Cancel::new());
        assert!(controller.accept(answer));
    }
    assert_eq!(controller.recent().count(), 1);
    assert!(controller.apply(Action::Open("match.toml".into())).is_err());
    assert!(controller.apply(Action::SaveAs("match.toml".into())).is_err());
}
