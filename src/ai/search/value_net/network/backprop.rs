//! Backpropagation: what each weight does to the network's answer.

use super::{A_STACK, CITY, Features, Layer, Network, STACK, Workings};
use crate::side::Side;

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    /// Adds to each weight its input times its output's slope.
    fn backprop(&mut self, inputs: &[f32], slopes: &[f32; OUTPUTS]) {
        for (row, &input) in self.0.iter_mut().zip(inputs) {
            row.iter_mut().zip(slopes).for_each(|(weight, slope)| *weight += slope * input);
        }
    }

    /// The slopes of a run of inputs, from those of the outputs.
    fn back<const RUN: usize>(&self, run: usize, slopes: &[f32; OUTPUTS]) -> [f32; RUN] {
        std::array::from_fn(|at| self.0[run * RUN + at].iter().zip(slopes).map(|(a, b)| a * b).sum())
    }
}

/// A figure that did not fire passes nothing back.
fn fired<const N: usize>(figures: &[f32; N], slopes: [f32; N]) -> [f32; N] {
    std::array::from_fn(|at| if figures[at] > 0.0 { slopes[at] } else { 0.0 })
}

impl Network {
    /// Adds to each of `slopes` what its weight does to the answer, times `error`.
    pub fn backprop(&self, features: &Features, workings: &Workings, error: f32, slopes: &mut Self) {
        let (span, square) =
            (features.stakes.end() - features.stakes.start(), 1.0 + workings.lean * workings.lean);
        let lean = [error * 0.5 * span / (square * square.sqrt())];
        slopes.answer.backprop(&workings.gist, &lean);
        let gist = fired(&workings.gist, self.answer.back(0, &lean));
        slopes.gist.backprop(&workings.war, &gist);
        let war = fired(&workings.war, self.gist.back(0, &gist));
        slopes.war.backprop(&features.war, &war);
        slopes.cities.backprop(workings.cities.as_flattened(), &war);
        slopes.armies.backprop(workings.armies.as_flattened(), &war);

        let [lost, kept, best]: [[f32; CITY]; 3] = std::array::from_fn(|run| self.cities.back(run, &war));
        for (run, side) in Side::BOTH.into_iter().enumerate() {
            for features in features.cities[side].chunks_exact(Features::OF_A_CITY) {
                let city = self.city[side].fire(features, [0.0; CITY]);
                let slope = |at: usize| match side {
                    Side::Nationalist => lost[at],
                    Side::Republican if city[at] == workings.cities[2][at] => kept[at] + best[at],
                    Side::Republican => kept[at],
                };
                slopes.city[side].backprop(features, &fired(&city, std::array::from_fn(slope)));
            }
            let army = self.armies.back(run, &war).map(|slope| A_STACK * slope);
            for features in &features.stacks[side] {
                slopes.stack[side]
                    .backprop(features, &fired(&self.stack[side].fire(features, [0.0; STACK]), army));
            }
        }
    }
}
