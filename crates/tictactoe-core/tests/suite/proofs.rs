//! The solver's proofs, against `tictactoe-check`, which shares no code with it.

use crate::common::minimax::Minimax;
use crate::common::*;
use tictactoe_check::check;
use tictactoe_core::{Board, Budget, Dice, Mark, ProofError, Rules, SolveError, Solver, Value};

fn proof_of(board: &Board) -> Vec<u8> {
    let mut proof = Vec::new();
    Solver::new().write_proof(board, &mut proof).unwrap();
    proof
}

/// The value that the checker confirms, or `None` if the solver runs out of budget.
fn checked_value(solver: &mut Solver, board: &Board) -> Option<Value> {
    let mut proof = Vec::new();
    let value = match solver.write_proof(board, &mut proof) {
        Err(ProofError::Stopped(SolveError::OutOfBudget) | ProofError::Unfinished(_)) => {
            return None;
        }
        written => written.unwrap_or_else(|error| panic!("{board}: {error}")).value,
    };
    let claim = check(proof.as_slice()).unwrap_or_else(|error| panic!("{board}: {error}"));
    assert_eq!((claim.board, claim.value), (board.to_string(), value.to_string()));
    Some(value)
}

/// The steps of a proof, under other first lines.
fn relabelled(proof: &[u8], board: &str, value: &str) -> Vec<u8> {
    let steps = proof.splitn(4, |&byte| byte == b'\n').last().unwrap();
    [format!("tictactoe proof 1\n{board}\n{value}\n").as_bytes(), steps].concat()
}

#[test]
fn every_classic_position_has_a_proof_of_its_minimax_value_and_of_no_other() {
    for first in [Mark::X, Mark::O] {
        let mut minimax = Minimax::default();
        for board in all_positions(Board::with_rules(Rules::CLASSIC, first)) {
            let proof = proof_of(&board);
            for value in [Value::Win, Value::Draw, Value::Loss] {
                let claimed = relabelled(&proof, &board.to_string(), &value.to_string());
                let is_true = value == minimax.value(&board);
                assert_eq!(check(claimed.as_slice()).is_ok(), is_true, "{board} {value}");
            }
        }
    }
}

#[test]
fn the_values_of_empty_boards_are_confirmed() {
    let wins = [(1, 1, 1), (4, 3, 3), (6, 5, 4), (11, 11, 4), (16, 8, 3)];
    let draws = [(20, 1, 3), (5, 5, 4), (7, 4, 4), (7, 7, 5), (9, 8, 6), (16, 8, 8)];
    for (boards, value) in [(&wins[..], Value::Win), (&draws, Value::Draw)] {
        for &(width, height, line) in boards {
            let board = empty(width, height, line);
            assert_eq!(checked_value(&mut Solver::new(), &board), Some(value), "{board}");
        }
    }
}

/// Returns how many losses, draws and wins were confirmed, with up to 64 squares empty and with more.
fn confirm_positions(rounds: usize, nodes: u64) -> [[usize; 3]; 2] {
    let mut dice = Dice::seeded(1);
    let mut counts = [[0; 3]; 2];
    for round in 0..rounds {
        for (width, height, line, empty_squares) in [
            (5, 5, 4, 21),
            (8, 4, 4, 26),
            (6, 6, 4, 28),
            (7, 7, 5, 40),
            (8, 8, 5, 44),
            (11, 11, 5, 55),
            (9, 9, 4, 72),
            (10, 9, 6, 68),
            (11, 11, 5, 95),
            (16, 8, 6, 70),
        ] {
            let board = quiet_position(empty(width, height, line), empty_squares, &mut dice);
            // A small table forgets moves that the writer asks for, and threads change the moves.
            let memory = if round % 2 == 0 { 20_000 } else { 1 << 24 };
            let threads = if round % 3 == 0 { 2 } else { 1 };
            let solver = Solver::new().with_memory(memory).with_threads(threads);
            if let Some(value) =
                checked_value(&mut solver.with_budget(Budget::Nodes(nodes)), &board)
            {
                counts[usize::from(empty_squares > 64)][value as usize] += 1;
            }
        }
    }
    counts
}

#[test]
fn the_values_of_positions_too_large_for_minimax_are_confirmed() {
    let counts = confirm_positions(40, 50_000);
    assert!(counts.as_flattened().iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
#[ignore = "takes minutes"]
fn the_values_of_positions_too_large_for_minimax_are_confirmed_in_a_long_run() {
    let counts = confirm_positions(1000, 500_000);
    assert!(counts.as_flattened().iter().all(|&count| count >= 250), "{counts:?}");
}

/// A near miss is the likeliest false proof to pass: the right steps, for a board one mark away.
#[test]
fn a_proof_never_passes_for_a_neighbouring_board_of_another_value() {
    let mut dice = Dice::seeded(2);
    let mut refused = 0;
    for (width, height, line, empty_squares) in
        [(4, 3, 3, 8), (5, 4, 4, 12), (5, 5, 4, 15)].repeat(60)
    {
        let board = quiet_position(empty(width, height, line), empty_squares, &mut dice);
        let proof = proof_of(&board);
        let value = check(proof.as_slice()).unwrap().value;
        for neighbour in with_one_mark_moved(&board) {
            if Solver::new().solve(&neighbour).unwrap().value.to_string() != value {
                let claimed = relabelled(&proof, &neighbour.to_string(), &value);
                assert!(check(claimed.as_slice()).is_err(), "{board} passes for {neighbour}");
                refused += 1;
            }
        }
    }
    assert!(refused > 1000, "{refused}");
}

fn with_one_mark_moved(board: &Board) -> Vec<Board> {
    let marks = Vec::from_iter(board.marks());
    let mut boards = Vec::new();
    for from in (0..marks.len()).filter(|&index| marks[index].is_some()) {
        for to in (0..marks.len()).filter(|&index| marks[index].is_none()) {
            let mut moved = marks.clone();
            moved.swap(from, to);
            boards.extend(Board::from_marks(board.rules(), board.first(), moved));
        }
    }
    boards
}

#[test]
fn a_cut_or_padded_proof_is_refused() {
    let proof = proof_of(&empty(6, 5, 4));
    for length in 0..proof.len() {
        assert!(check(&proof[..length]).is_err(), "{length}");
    }
    let endless = std::io::Read::chain(proof.as_slice(), std::io::repeat(0));
    assert!(check(endless).unwrap_err().to_string().contains("the proof ends before the file"));
}

#[test]
fn a_damaged_proof_is_refused_or_still_proves_the_truth() {
    let (mut refused, mut passed) = (0, 0);
    for text in [".../.../...", "X../.O./..X", "..../.X../.... line=3", "X.../..../..O./...."] {
        let proof = proof_of(&board(text));
        for place in 0..proof.len() {
            for byte in (0..17).chain(127..135).chain(*b"XO./\n 24\xff") {
                let mut damaged = proof.clone();
                damaged[place] = byte;
                let Ok(claim) = check(damaged.as_slice()) else {
                    refused += 1;
                    continue;
                };
                let value = Solver::new().solve(&board(&claim.board)).unwrap().value;
                assert_eq!(claim.value, value.to_string(), "{text}: {byte} at {place}");
                passed += 1;
            }
        }
    }
    assert!(refused > 10_000 && passed > 100, "{refused} {passed}");
}

#[test]
fn a_board_of_over_128_squares_is_refused_before_any_search() {
    let mut proof = Vec::new();
    let error = Solver::new().write_proof(&empty(13, 10, 5), &mut proof).unwrap_err();
    assert_eq!(error.to_string(), "a proof covers up to 128 squares, and this board has 130");
    assert!(proof.is_empty());
}

#[test]
fn a_budget_that_ends_during_the_writing_still_gives_the_value() {
    let board = empty(5, 5, 4);
    let solver = |nodes| Solver::new().with_budget(Budget::Nodes(nodes));
    let just_enough = (1..).map(|n| n * 500).find(|&nodes| solver(nodes).solve(&board).is_ok());
    let written = solver(just_enough.unwrap()).write_proof(&board, std::io::sink());
    let Err(ProofError::Unfinished(solution)) = written else { panic!("{written:?}") };
    assert_eq!(solution.value, Value::Draw);
}

#[test]
fn a_full_disk_is_an_error() {
    let written = Solver::new().write_proof(&Board::new(), [0; 100].as_mut_slice());
    assert!(matches!(written, Err(ProofError::Write(_))), "{written:?}");
}
