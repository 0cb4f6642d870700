use std::array;

use rand::SeedableRng;
use tictactoe_core::training::{self, Network, SCORE_PER_LOG_ODDS, WEIGHTS};
use tictactoe_core::{Board, Dice, Heuristic, Mark, Outcome, Rules, Skill, Strategy};

use crate::model::{self, Weights};
use crate::sample::Sample;
use crate::{Generation, Random, Start, fit, play, train};

/// The positions of a few games that a search would guess at.
fn positions() -> Vec<(Board, Sample)> {
    let mut positions = Vec::new();
    for (seed, (side, line)) in (0..).zip([(15, 5), (20, 6), (7, 4), (9, 5)]) {
        let mut board = Board::with_rules(Rules::new(side, side, line).unwrap(), Mark::X);
        let mut dice = Dice::seeded(seed);
        while let Some(square) = Heuristic.choose(&board, &mut dice) {
            positions.extend(Sample::new(&board, 0.8).map(|sample| (board.clone(), sample)));
            board.play(square).unwrap();
        }
    }
    assert!(positions.len() > 50);
    positions
}

/// Large enough to tell positions apart, and in steps that rounding leaves as they are.
fn some_weights() -> Weights {
    fit::random_weights(&mut Random::seed_from_u64(1))
        .map(|weight| (weight * 192.0).round() / 128.0)
}

#[test]
fn the_gradient_is_that_of_finite_differences() {
    const STEP: f32 = 1.0 / 512.0;
    let (weights, (_, sample)) = (some_weights(), &positions()[8]);
    let mut gradient = [0.0; WEIGHTS];
    model::backward(&weights, sample, &mut gradient);

    let mut steep = 0;
    for place in 0..WEIGHTS {
        let loss_after = |step| {
            let mut moved = weights;
            moved[place] += step;
            model::loss(model::forward(&moved, sample).log_odds, sample.target)
        };
        // At a kink the two sides differ, and the gradient lies with one of them, or between.
        let up = (loss_after(STEP) - loss_after(0.0)) / STEP;
        let down = (loss_after(0.0) - loss_after(-STEP)) / STEP;
        let error = (gradient[place] - (up + down) / 2.0).abs();
        let tolerance = 0.001 + up.abs() / 100.0 + (up - down).abs();
        assert!(error < tolerance, "{place}: {} for {up}", gradient[place]);
        steep += usize::from(up.abs() > 0.01 && (up - down).abs() < 0.001);
    }
    assert!(steep > 200, "only {steep} weights matter");
}

#[test]
fn the_core_gives_the_score_that_was_fitted() {
    let weights = some_weights();
    let network = Network::new(&model::rounded(&weights));
    let mut scores = Vec::new();
    for (board, sample) in positions() {
        let fitted = model::forward(&weights, &sample).log_odds * SCORE_PER_LOG_ODDS as f32;
        let score = training::guess(&board, &network);
        assert!((fitted - score as f32).abs() < 3.0, "{fitted} and {score} on {board}");
        scores.push(score);
    }
    assert!(scores.iter().max().unwrap() - scores.iter().min().unwrap() > 50);
}

#[test]
fn a_tiny_training_repeats_itself_and_predicts_games_that_it_has_not_seen() {
    let course = [Generation { games: 80, nodes: 100, keeps_samples: false }];
    let trained = train(Start::Nothing, &course, 7);
    assert_eq!(trained, train(Start::Nothing, &course, 7));
    let weights = model::unrounded(&trained);
    assert_eq!(model::rounded(&weights), trained);

    let untrained = fit::random_weights(&mut Random::seed_from_u64(7));
    let unseen = play(&Network::new(&model::rounded(&untrained)), 100, &Vec::from_iter(0..60));
    let loss = |weights: &Weights| -> f32 {
        let loss = |sample| model::loss(model::forward(weights, sample).log_odds, sample.target);
        unseen.iter().map(loss).sum()
    };
    assert!(loss(&weights) < loss(&untrained) && loss(&weights) < loss(&[0.0; WEIGHTS]));
}

#[test]
fn the_weights_in_the_core_beat_random_ones() {
    let bytes = include_bytes!("../../crates/tictactoe-core/src/analysis/alpha_beta/network.bin");
    let trained = array::from_fn(|i| i16::from_le_bytes([bytes[2 * i], bytes[2 * i + 1]]));
    let [x, o] = [trained, model::rounded(&some_weights())].map(|weights| Network::new(&weights));
    let (mut opener, mut dice) = (Skill::new(1).unwrap(), Dice::seeded(1));
    let mut wins = 0;
    for first in [Mark::X, Mark::O].repeat(10) {
        let mut board = Board::with_rules(Rules::sized(15, 15).unwrap(), first);
        for _ in 0..4 {
            board.play(opener.choose(&board, &mut dice).unwrap()).unwrap();
        }
        while board.outcome().is_none() {
            let network = if board.turn() == Mark::X { &x } else { &o };
            let best = training::search(&board, network, 300).map(|(square, _)| square);
            board.play(best.or(Heuristic.choose(&board, &mut dice)).unwrap()).unwrap();
        }
        wins += usize::from(board.outcome() == Some(Outcome::Win(Mark::X)));
    }
    assert!(wins >= 16, "{wins} of 20");
}
