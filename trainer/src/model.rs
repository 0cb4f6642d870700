//! The network in floating point, with the gradient of its loss by backpropagation.

use std::array;

use tictactoe_core::training::{
    HIDDEN, INPUTS, MOST_WEIGHT, ONE, ROW_ONE, ROWS, WEIGHTS, WIDTH, is_idle,
};

use crate::sample::{Sample, sigmoid};

/// Weights, or a number for each weight, in the core's order.
pub type Weights = [f32; WEIGHTS];
/// The weights as the core takes them.
pub type Rounded = [i16; WEIGHTS];

/// The neuron after the hidden ones is the direct path.
const DIRECT: usize = HIDDEN;
/// Where the hidden neurons' weights in the score start.
const OUTPUTS: usize = neuron(DIRECT + 1);

/// Where a neuron's weights start. Its bias comes after them.
const fn neuron(number: usize) -> usize {
    ROWS * WIDTH + number * (INPUTS + 1)
}

/// Every layer's values for one sample.
pub struct Pass {
    /// For each of the sample's squares, before negatives become zero.
    features: Vec<[f32; WIDTH]>,
    inputs: [f32; INPUTS],
    hidden: [f32; HIDDEN],
    pub log_odds: f32,
}

pub fn forward(weights: &Weights, sample: &Sample) -> Pass {
    let features = Vec::from_iter(sample.squares.iter().map(|squares| sum(weights, squares.rows)));
    let mut inputs = [0.0; INPUTS];
    for (squares, features) in sample.squares.iter().zip(&features) {
        let inputs = &mut inputs[usize::from(squares.view) * WIDTH..][..WIDTH];
        for i in 0..WIDTH {
            inputs[i] += f32::from(squares.count) * features[i].max(0.0);
        }
    }
    let apply = |number| {
        let weights = &weights[neuron(number)..][..=INPUTS];
        dot(&inputs, weights) + weights[INPUTS]
    };
    let hidden = array::from_fn(|number| apply(number).max(0.0));
    let log_odds = apply(DIRECT) + dot(&hidden, &weights[OUTPUTS..]);
    Pass { features, inputs, hidden, log_odds }
}

/// Adds the gradient of the sample's log-loss to `gradient`, and returns that loss.
///
/// It goes back through the layers of [`forward`]. A value's slope is how fast the loss grows with
/// it, and nothing passes back through a value that was cut off at zero.
pub fn backward(weights: &Weights, sample: &Sample, gradient: &mut Weights) -> f32 {
    let pass = forward(weights, sample);
    let slope = sigmoid(pass.log_odds) - sample.target;

    let mut input_slopes = [0.0; INPUTS];
    for number in 0..=DIRECT {
        let neuron_slope = if number == DIRECT {
            slope
        } else if pass.hidden[number] > 0.0 {
            gradient[OUTPUTS + number] += slope * pass.hidden[number];
            slope * weights[OUTPUTS + number]
        } else {
            continue;
        };
        let start = neuron(number);
        for i in 0..INPUTS {
            gradient[start + i] += neuron_slope * pass.inputs[i];
            input_slopes[i] += neuron_slope * weights[start + i];
        }
        gradient[start + INPUTS] += neuron_slope;
    }

    for (squares, features) in sample.squares.iter().zip(&pass.features) {
        let input_slopes = &input_slopes[usize::from(squares.view) * WIDTH..][..WIDTH];
        let count = f32::from(squares.count);
        let slopes: [f32; WIDTH] =
            array::from_fn(|i| f32::from(features[i] > 0.0) * count * input_slopes[i]);
        for row in squares.rows {
            let gradient = &mut gradient[usize::from(row) * WIDTH..][..WIDTH];
            for i in 0..WIDTH {
                gradient[i] += slopes[i];
            }
        }
    }
    loss(pass.log_odds, sample.target)
}

/// The log-loss, in a form that cannot overflow.
pub fn loss(log_odds: f32, target: f32) -> f32 {
    log_odds.max(0.0) - log_odds * target + (-log_odds.abs()).exp().ln_1p()
}

/// Brings the weights within the limits that the core sets.
pub fn limit(weights: &mut Weights) {
    let most = f32::from(MOST_WEIGHT) / ONE as f32;
    for (place, weight) in weights.iter_mut().enumerate() {
        let is_in_idle_row = place < ROWS * WIDTH && is_idle(place / WIDTH);
        *weight = weight.clamp(-most, if is_in_idle_row { 0.0 } else { most });
    }
}

pub fn rounded(weights: &Weights) -> Rounded {
    array::from_fn(|place| (weights[place] * one(place)).round() as i16)
}

pub fn unrounded(weights: &Rounded) -> Weights {
    array::from_fn(|place| f32::from(weights[place]) / one(place))
}

/// The rounded weight that stands for 1 in this place.
fn one(place: usize) -> f32 {
    if place < ROWS * WIDTH { ROW_ONE as f32 } else { ONE as f32 }
}

fn sum(weights: &Weights, rows: [u8; 4]) -> [f32; WIDTH] {
    let [a, b, c, d] = rows.map(|row| &weights[usize::from(row) * WIDTH..][..WIDTH]);
    array::from_fn(|i| a[i] + b[i] + c[i] + d[i])
}

fn dot(values: &[f32], weights: &[f32]) -> f32 {
    values.iter().zip(weights).map(|(value, weight)| value * weight).sum()
}
