//! The ten levels: their order, and the kind of mistakes that the weak ones make.

use std::collections::HashSet;

use crate::common::*;
use tictactoe_core::{
    Block, Board, Dice, Game, Mark, Outcome, Rules, Search, Skill, Square, Strategy, WinBlock,
    odds, play_on,
};

fn level(number: u8) -> Skill {
    Skill::new(number).unwrap()
}

#[test]
fn there_are_ten_levels_and_the_last_is_search_with_traps() {
    assert!(Skill::new(0).is_none() && Skill::new(11).is_none());
    for position in [Board::new(), board("X../.../..."), board("..../.X../..../....")] {
        assert_eq!(level(10).chances(&position), Search::new().with_traps().chances(&position));
    }
}

/// Whether `upper` scores over half on 3×3, by exact odds.
fn outscores(mut upper: impl Strategy, mut lower: impl Strategy) -> bool {
    let as_x = odds(&mut upper, &mut lower, Rules::CLASSIC, Mark::X).unwrap();
    let as_o = odds(&mut lower, &mut upper, Rules::CLASSIC, Mark::X).unwrap();
    as_x.x_wins + as_o.o_wins > as_x.o_wins + as_o.x_wins
}

#[test]
fn on_the_classic_board_each_level_scores_over_half_against_the_one_below() {
    for number in 2..=10 {
        assert!(outscores(level(number), level(number - 1)), "level {number}");
    }
}

#[test]
fn on_the_classic_board_the_first_levels_are_weaker_than_the_simple_strategies() {
    assert!(outscores(Block, level(1)));
    assert!(outscores(WinBlock, level(2)));
}

#[test]
fn on_a_large_board_level_seven_wins_most_games_against_level_five() {
    let mut dice = Dice::seeded(1);
    let mut wins = 0;
    for first in [Mark::X, Mark::O].repeat(10) {
        let mut game = Game::new(Rules::sized(15, 15).unwrap(), first);
        play_on(&mut level(7), &mut level(5), &mut game, &mut dice).unwrap();
        wins += usize::from(game.board().outcome() == Some(Outcome::Win(Mark::X)));
    }
    assert!(wins >= 15, "{wins} of 20");
}

/// Whether X wins by playing along one row, whatever O does.
fn loses_to_a_bare_row(skill: &mut Skill, dice: &mut Dice) -> bool {
    let mut board = empty(15, 15, 5);
    for name in ["f8", "g8", "h8", "i8", "j8", "e8"] {
        _ = board.play(name.parse().unwrap());
        if let Some(reply) = skill.choose(&board, dice).filter(|_| board.turn() == Mark::O) {
            board.play(reply).unwrap();
        }
    }
    board.outcome() == Some(Outcome::Win(Mark::X))
}

#[test]
fn only_the_first_two_levels_ever_lose_to_a_bare_row() {
    let mut dice = Dice::seeded(1);
    for (number, games) in [(1, 200), (2, 200), (3, 200), (4, 200), (5, 50), (6, 20), (7, 5)] {
        let loses = (0..games).any(|_| loses_to_a_bare_row(&mut level(number), &mut dice));
        assert_eq!(loses, number < 3, "level {number}");
    }
}

#[test]
fn a_weak_level_stays_near_the_marks_and_varies_its_games() {
    let is_near = |a: Square, b: Square| {
        a.column().abs_diff(b.column()) <= 3 && a.row().abs_diff(b.row()) <= 3
    };
    for number in 1..=4 {
        let mut games = HashSet::new();
        for seed in 0..10 {
            let mut game = Game::new(Rules::sized(20, 20).unwrap(), Mark::X);
            play_on(&mut level(number), &mut level(number), &mut game, &mut Dice::seeded(seed))
                .unwrap();
            let moves = game.moves();
            for (index, &square) in moves.iter().enumerate().skip(1) {
                assert!(moves[..index].iter().any(|&mark| is_near(mark, square)), "{game}");
            }
            games.insert(game);
        }
        assert_eq!(games.len(), 10, "level {number}");
    }
}

#[test]
fn a_level_names_only_legal_moves_on_any_board_and_chooses_among_them() {
    let ongoing = count_cases(60, (games_on(rules_up_to(12)), 1..=6_u8), |(game, number)| {
        let board = game.board();
        let candidates = level(number).candidates(board);
        assert!((candidates - board.legal_moves()).is_empty(), "{board}");
        let chosen = level(number).choose(board, &mut Dice::seeded(1));
        assert_eq!(
            chosen.is_some_and(|square| candidates.contains(square)),
            board.outcome().is_none()
        );
        board.outcome().is_none()
    });
    assert!((30..60).contains(&ongoing), "{ongoing}");
}
