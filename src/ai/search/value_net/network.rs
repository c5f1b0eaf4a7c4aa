//! A small neural network. It uses only arithmetic that IEEE 754 fixes exactly, so every machine gets the same answer.

#[cfg(any(test, feature = "lab"))]
mod backprop;

use std::str::FromStr;

use super::features::Features;
use crate::side::{BySide, Side};

/// The figures into which a stack's signs are drawn together, a victory city's, and then in two steps the whole war's.
const STACK: usize = 16;
const CITY: usize = 24;
const WAR: usize = 48;
const GIST: usize = 16;
/// Brings the sum of an army's stacks to the size of other signs.
const A_STACK: f32 = 0.2;

/// For each input, what it adds to each output.
#[derive(Clone, Debug, PartialEq)]
struct Layer<const OUTPUTS: usize>(Vec<[f32; OUTPUTS]>);

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    fn new(inputs: usize) -> Self {
        Self(vec![[0.0; OUTPUTS]; inputs])
    }

    #[inline]
    fn add(&self, inputs: &[f32], mut sums: [f32; OUTPUTS]) -> [f32; OUTPUTS] {
        for (row, &input) in self.0.iter().zip(inputs) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
        }
        sums
    }

    #[inline]
    fn fire(&self, inputs: &[f32], sums: [f32; OUTPUTS]) -> [f32; OUTPUTS] {
        self.add(inputs, sums).map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }
}

/// A side's stacks all go through one layer, and its victory cities through another, so it may have any number.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    stack: BySide<Layer<STACK>>,
    city: BySide<Layer<CITY>>,
    /// Takes the sum of each side's stacks.
    armies: Layer<WAR>,
    /// Takes the sum of the Nationalists' cities, the sum of the Republic's, and the greatest of the Republic's.
    cities: Layer<WAR>,
    war: Layer<WAR>,
    gist: Layer<GIST>,
    answer: Layer<1>,
}

/// The steps to an answer.
#[cfg_attr(not(any(test, feature = "lab")), expect(dead_code, reason = "only learning retraces them"))]
pub struct Workings {
    armies: [[f32; STACK]; 2],
    cities: [[f32; CITY]; 3],
    war: [f32; WAR],
    gist: [f32; GIST],
    /// Without bound; the answer is this, squeezed between the least and the most that can be scored.
    lean: f32,
    pub answer: f32,
}

impl Network {
    pub fn blank() -> Self {
        Self {
            stack: BySide::from_fn(|_| Layer::new(Features::OF_A_STACK)),
            city: BySide::from_fn(|_| Layer::new(Features::OF_A_CITY)),
            armies: Layer::new(2 * STACK),
            cities: Layer::new(3 * CITY),
            war: Layer::new(Features::OF_THE_WAR),
            gist: Layer::new(WAR),
            answer: Layer::new(GIST),
        }
    }

    pub fn work(&self, features: &Features) -> Workings {
        let armies = Side::BOTH.map(|side| {
            let mut army = [0.0; STACK];
            for stack in &features.stacks[side] {
                let stack = self.stack[side].fire(stack, [0.0; STACK]);
                army.iter_mut().zip(stack).for_each(|(sum, figure)| *sum += A_STACK * figure);
            }
            army
        });
        let held = |side: Side| {
            features.cities[side]
                .chunks_exact(Features::OF_A_CITY)
                .map(move |it| self.city[side].fire(it, [0.0; CITY]))
        };
        let [mut lost, mut kept, mut best] = [[0.0_f32; CITY]; 3];
        for city in held(Side::Nationalist) {
            lost.iter_mut().zip(city).for_each(|(sum, figure)| *sum += figure);
        }
        for city in held(Side::Republican) {
            kept.iter_mut().zip(city).for_each(|(sum, figure)| *sum += figure);
            best.iter_mut().zip(city).for_each(|(most, figure)| *most = most.max(figure));
        }
        let cities = [lost, kept, best];
        let parts =
            self.cities.add(cities.as_flattened(), self.armies.add(armies.as_flattened(), [0.0; WAR]));
        let war = self.war.fire(&features.war, parts);
        let gist = self.gist.fire(&war, [0.0; GIST]);
        let [lean] = self.answer.add(&gist, [0.0]);
        let (least, most) = (features.stakes.start(), features.stakes.end());
        let answer = least + (most - least) * (0.5 + 0.5 * lean / (1.0 + lean * lean).sqrt());
        Workings { armies, cities, war, gist, lean, answer }
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers = [
            self.stack.nationalist.0.as_flattened_mut(),
            self.stack.republican.0.as_flattened_mut(),
            self.city.nationalist.0.as_flattened_mut(),
            self.city.republican.0.as_flattened_mut(),
            self.armies.0.as_flattened_mut(),
            self.cities.0.as_flattened_mut(),
            self.war.0.as_flattened_mut(),
            self.gist.0.as_flattened_mut(),
            self.answer.0.as_flattened_mut(),
        ];
        layers.into_iter().flatten()
    }

    /// The text that [`Network::from_str`] reads.
    #[cfg(feature = "lab")]
    pub fn text(mut self) -> String {
        let weights: Vec<_> = self.weights().map(|weight| format!("{weight:.4}")).collect();
        weights.chunks(16).map(|line| line.join(" ") + "\n").collect()
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("not the weights of a network of this shape")]
pub struct Misshapen;

impl FromStr for Network {
    type Err = Misshapen;

    fn from_str(text: &str) -> Result<Self, Misshapen> {
        let (mut network, mut words) = (Self::blank(), text.split_whitespace());
        for weight in network.weights() {
            *weight = words.next().and_then(|word| word.parse().ok()).ok_or(Misshapen)?;
        }
        if words.next().is_none() { Ok(network) } else { Err(Misshapen) }
    }
}
