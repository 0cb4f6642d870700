//! Fits weights to samples, by Adam with weight decay.

use std::array;

use rand::RngExt;
use rand::seq::SliceRandom;
use tictactoe_core::training::WEIGHTS;

use crate::Random;
use crate::model::{self, Weights};
use crate::sample::Sample;

const BATCH: usize = 256;
/// The first step's size. It falls evenly to zero.
const RATE: f32 = 0.005;
const DECAY: f32 = 0.01;
/// How much of Adam's two running means is kept at each step.
const MOMENTUM: f32 = 0.9;
const SQUARES_MOMENTUM: f32 = 0.999;

pub fn random_weights(random: &mut Random) -> Weights {
    let mut weights = array::from_fn(|_| random.random_range(-0.1..0.1));
    model::limit(&mut weights);
    weights
}

/// Goes through the samples so many times, and returns the mean loss of the last.
pub fn fit(
    weights: &mut Weights,
    samples: &mut [Sample],
    passes: usize,
    random: &mut Random,
) -> f32 {
    let steps = passes * samples.len().div_ceil(BATCH);
    let mut adam = Adam { mean: [0.0; WEIGHTS], mean_square: [0.0; WEIGHTS], steps: 0 };
    let mut loss = 0.0;
    for _ in 0..passes {
        samples.shuffle(random);
        loss = 0.0;
        for batch in samples.chunks(BATCH) {
            let mut gradient = [0.0; WEIGHTS];
            let losses = batch.iter().map(|sample| model::backward(weights, sample, &mut gradient));
            loss += losses.sum::<f32>();
            let rate = RATE * (1.0 - adam.steps as f32 / steps as f32);
            adam.step(weights, &gradient, rate);
            model::limit(weights);
        }
    }
    loss / samples.len() as f32
}

/// Steps each weight by the running mean of its gradient, over that gradient's usual size.
struct Adam {
    mean: Weights,
    mean_square: Weights,
    steps: i32,
}

impl Adam {
    fn step(&mut self, weights: &mut Weights, gradient: &Weights, rate: f32) {
        self.steps += 1;
        // The means start at zero, and are only this far grown.
        let grown = 1.0 - MOMENTUM.powi(self.steps);
        let square_grown = 1.0 - SQUARES_MOMENTUM.powi(self.steps);
        for i in 0..WEIGHTS {
            // A weight that no sample moves would sink to numbers so tiny that they are slow.
            let slope = gradient[i] + 1e-12;
            self.mean[i] += (1.0 - MOMENTUM) * (slope - self.mean[i]);
            self.mean_square[i] += (1.0 - SQUARES_MOMENTUM) * (slope * slope - self.mean_square[i]);
            let size = (self.mean_square[i] / square_grown).sqrt() + 1e-6;
            weights[i] -= rate * (self.mean[i] / grown / size + DECAY * weights[i]);
        }
    }
}
