//! What every strategy promises, and what sets each simple one apart.

use std::collections::HashMap;

use crate::common::*;
use proptest::{prop_assert, prop_assert_eq, proptest};
use tictactoe_core::testing::ongoing_boards;
use tictactoe_core::{
    Block, Board, Budget, Dice, Fallible, Heuristic, Random, Rules, Search, Square, SquareSet,
    Strategy, WinBlock,
};

type Strategies = Vec<Box<dyn Strategy>>;

/// Those that do not look ahead, and allocate nothing.
fn simple() -> Strategies {
    let fallible = Box::new(Fallible::new(Heuristic, 0.5));
    vec![Box::new(Random), Box::new(Block), Box::new(WinBlock), Box::new(Heuristic), fallible]
}

/// Those that never miss a win or a block.
fn alert() -> Strategies {
    let search = Search::new().with_budget(Budget::Nodes(2000));
    vec![Box::new(WinBlock), Box::new(Heuristic), Box::new(search)]
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn every_strategy_offers_legal_moves_until_the_end(game in games()) {
        let legal = Scanner::of(&game).legal();
        for mut strategy in simple().into_iter().chain(alert()) {
            let candidates = strategy.candidates(game.board());
            prop_assert!((candidates - legal).is_empty());
            prop_assert_eq!(candidates.is_empty(), legal.is_empty());
        }
    }

    #[test]
    fn the_simple_strategies_allocate_nothing(game in games()) {
        let mut dice = Dice::seeded(1);
        for strategy in &mut simple() {
            let allocations = allocation_counter::measure(|| _ = strategy.choose(game.board(), &mut dice));
            prop_assert_eq!(allocations.count_total, 0);
        }
    }
}

#[test]
fn off_the_classic_board_heuristic_takes_the_squares_on_the_best_open_lines() {
    let quiet = count_cases(400, games_on(rules_up_to(9)), |game| {
        // Early in the game, where there is rarely a threat.
        let board = game.positions().nth(game.moves().len() / 2).unwrap();
        let (moves, rules) = (WinBlock.candidates(&board), board.rules());
        if moves != board.legal_moves() || rules == Rules::CLASSIC || rules.line() <= 2 {
            return false;
        }
        let held = [board.turn(), board.turn().opponent()].map(|mark| board.squares_of(mark));
        let worth = |line: SquareSet| match held.map(|held| (held & line).len() as u32) {
            [mine, 0] => 3 * 4_u64.pow(mine),
            [0, theirs] => 2 * 4_u64.pow(theirs),
            _ => 0,
        };
        let promise = |square| rules.lines().filter(|l| l.contains(square)).map(worth).sum::<u64>();
        let most = moves.iter().map(promise).max();
        let best: SquareSet = moves.iter().filter(|&s| Some(promise(s)) == most).collect();
        assert_eq!(Heuristic.candidates(&board), best, "on {board}");
        best != moves
    });
    assert!(quiet > 100, "{quiet}");
}

#[test]
fn from_win_block_up_every_strategy_wins_or_else_blocks() {
    let urgent = count_cases(400, ongoing_boards(), |board| {
        let (scanner, me) = (Scanner::of_board(&board), board.turn());
        let urgent = scanner.wins(me).or_else(|| scanner.wins(me.opponent()));
        if urgent.is_empty() {
            return false;
        }
        for strategy in &mut alert() {
            assert_eq!(strategy.candidates(&board), urgent, "on {board}");
        }
        true
    });
    assert!(urgent > 200, "{urgent}");
}

#[test]
fn each_strategy_follows_its_ladder() {
    let cases: [(&mut dyn Strategy, _, _); _] = [
        (&mut Random, "XOX/XOO/.X.", "a3 c3"),
        (&mut Random, "XOX/XOO/OXX", ""),
        (&mut Block, "XOX/XOO/.X.", "a3"),
        (&mut Block, "XX./OO./..X", "c1"),
        (&mut WinBlock, "XX./OO./..X", "c2"),
        (&mut WinBlock, "O.X/.X./...", "a3"),
        (&mut Heuristic, "X../.../...", "b2"),
        (&mut Heuristic, "O../.X./...", "c3"),
        (&mut Heuristic, "..O/.X./...", "a3"),
        (&mut Heuristic, ".../.X./...", "a1 c1 a3 c3"),
        (&mut Heuristic, "...../...../...../...../..... line=4", "c3"),
        // The square on both lines of the pair, whoever owns it.
        (&mut Heuristic, "O..XX.../ line=4", "f1"),
        // Its own pair comes before the opponent's.
        (&mut Heuristic, "XX......OO/ line=4", "d1"),
    ];
    for (strategy, position, expected) in cases {
        assert_eq!(strategy.candidates(&board(position)), squares(expected), "on {position}");
    }
}

#[test]
fn choose_is_even_among_the_candidates() {
    for position in [Board::new(), empty(20, 20, 5)] {
        let mut dice = Dice::seeded(1);
        let choices = position.legal_moves().len();
        let mut counts = HashMap::<Square, f64>::new();
        for _ in 0..200 * choices {
            *counts.entry(Random.choose(&position, &mut dice).unwrap()).or_default() += 1.0;
        }
        assert_eq!(counts.keys().copied().collect::<SquareSet>(), position.legal_moves());
        // Chi-squared has mean n - 1 and variance 2(n - 1); allow four deviations.
        let chi_squared: f64 = counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum();
        let freedom = (choices - 1) as f64;
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
    }
}

#[test]
fn dice_repeat_only_for_the_same_seed() {
    let all = empty(20, 20, 5).legal_moves();
    let picks = |mut dice: Dice| [(); 16].map(|()| dice.pick(all));
    assert_eq!(picks(Dice::seeded(1)), picks(Dice::seeded(1)));
    assert_ne!(picks(Dice::seeded(1)), picks(Dice::seeded(2)));
    assert_ne!(picks(Dice::new()), picks(Dice::default()));
    assert_eq!(Dice::new().pick(SquareSet::new()), None);
}

#[test]
fn boxes_and_references_forward_candidates_and_choose() {
    struct Stubborn;
    impl Strategy for Stubborn {
        fn candidates(&mut self, _: &Board) -> SquareSet {
            squares("a1")
        }
        fn choose(&mut self, _: &Board, _: &mut Dice) -> Option<Square> {
            "b2".parse().ok()
        }
    }
    fn ask(mut strategy: impl Strategy) -> (SquareSet, Option<Square>) {
        (strategy.candidates(&Board::new()), strategy.choose(&Board::new(), &mut Dice::new()))
    }
    assert_eq!(ask(&mut Stubborn), ask(Stubborn));
    assert_eq!(ask(Box::new(Stubborn) as Box<dyn Strategy>), ask(Stubborn));
}
