//! A wasm module for a host that gives it nothing: no JavaScript, clock, entropy, threads or disk.
//! `run.mjs` loads it, and an assertion that fails here is a trap there.

use std::time::Duration;

use tictactoe_core::{
    Board, Budget, Cancel, Dice, Mark, Rules, Search, SolveError, Solver, Strategy, Value,
};
use tictactoe_match::{Action, Controller, Folder, Match, Session, Settings};

fn main() {
    the_core_does_without();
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
