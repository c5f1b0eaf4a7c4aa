//! Estimates and their 95% intervals. Everything is worked out from whole-number counts, so the
//! figures do not depend on the order in which the wars were played.

use crate::campaign::{Calendar, Turn};

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

/// A figure measured on a sample, and the range in which the true one lies 95 times in 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate<T> {
    pub value: T,
    pub low: T,
    pub high: T,
}

impl<T> Estimate<T> {
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Estimate<U> {
        Estimate { value: convert(self.value), low: convert(self.low), high: convert(self.high) }
    }
}

impl Estimate<f64> {
    /// Whether the interval leaves out nought.
    pub fn is_clear(&self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

/// The share `count / total` with Wilson's interval, which stays honest near 0 and 1.
pub fn share(count: u64, total: u64) -> Estimate<f64> {
    if total == 0 {
        return Estimate { value: 0.0, low: 0.0, high: 1.0 };
    }
    let (n, value) = (total as f64, count as f64 / total as f64);
    let centre = value + Z * Z / (2.0 * n);
    let reach = Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt();
    let bound = |sum: f64| sum / (1.0 + Z * Z / n);
    Estimate {
        value,
        low: bound(centre - reach).clamp(0.0, value),
        high: bound(centre + reach).clamp(value, 1.0),
    }
}

/// How many observations fell in each of a run of ordered bins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram(Vec<u64>);

impl Histogram {
    pub fn new(bins: usize) -> Self {
        Self(vec![0; bins])
    }

    pub fn add(&mut self, bin: usize) {
        self.0[bin] += 1;
    }

    /// A bin for each turn, and a last one for never.
    pub fn of_turns(calendar: Calendar) -> Self {
        Self::new(calendar.turns().len() + 1)
    }

    /// Adds to a histogram of this calendar's turns.
    pub fn add_turn(&mut self, calendar: Calendar, turn: Option<Turn>) {
        self.add(turn.unwrap_or(calendar.never()).since(calendar.first).into());
    }

    /// The median of a histogram of this calendar's turns; `None` within it is never.
    pub fn median_turn(&self, calendar: Calendar) -> Option<Estimate<Option<Turn>>> {
        self.median().map(|median| median.map(|bin| calendar.turns().nth(bin)))
    }

    pub fn count(&self, bin: usize) -> u64 {
        self.0[bin]
    }

    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    pub fn share(&self, bin: usize) -> Estimate<f64> {
        share(self.0[bin], self.total())
    }

    /// The share that lies in later bins: one point of a survival curve.
    pub fn beyond(&self, bin: usize) -> Estimate<f64> {
        share(self.0[bin + 1..].iter().sum(), self.total())
    }

    /// The first bin by which half the observations are in. The interval runs between the two
    /// ranks that the binomial distribution gives; under six observations there are none, and it
    /// takes in every bin.
    pub fn median(&self) -> Option<Estimate<usize>> {
        let total = self.total();
        let value = self.at_rank(total.div_ceil(2).max(1))?;
        Some(match lower_rank(total) {
            0 => Estimate { value, low: 0, high: self.0.len() - 1 },
            rank => Estimate { value, low: self.at_rank(rank)?, high: self.at_rank(total + 1 - rank)? },
        })
    }

    /// The bin of the observation that is `rank`th in order, counting from 1.
    fn at_rank(&self, rank: u64) -> Option<usize> {
        let mut seen = 0;
        self.0.iter().position(|count| {
            seen += count;
            seen >= rank
        })
    }
}

/// The greatest `k` for which fewer than `k` heads in `n` tosses has a chance of at most 2.5%.
fn lower_rank(n: u64) -> u64 {
    // Past this 2^-n underflows, and the normal curve gives the same rank.
    const EXACT_UP_TO: u64 = 1000;
    if n > EXACT_UP_TO {
        return ((n as f64 + 1.0 - Z * (n as f64).sqrt()) / 2.0).floor() as u64;
    }
    let (mut chance, mut tail, mut heads) = (0.5_f64.powi(n as i32), 0.0, 0);
    while tail + chance <= 0.025 {
        tail += chance;
        chance *= (n - heads) as f64 / (heads + 1) as f64;
        heads += 1;
    }
    heads
}

/// Whole numbers, kept only as their sums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    count: u64,
    sum: i128,
    sum_of_squares: i128,
}

impl Sample {
    pub fn add(&mut self, value: i64) {
        self.count += 1;
        self.sum += i128::from(value);
        self.sum_of_squares += i128::from(value).pow(2);
    }

    /// The bare mean; 0 of no numbers.
    pub fn average(&self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64
    }

    /// The mean with Student's interval. It takes two numbers to have one.
    pub fn mean(&self) -> Option<Estimate<f64>> {
        let freedom = self.count.checked_sub(1).filter(|&freedom| freedom > 0)?;
        let (n, value) = (self.count as f64, self.average());
        let variance = (self.sum_of_squares as f64 - n * value * value).max(0.0) / freedom as f64;
        let reach = student(freedom) * (variance / n).sqrt();
        Some(Estimate { value, low: value - reach, high: value + reach })
    }
}

/// The differences within pairs of observations: the second less the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Differences {
    pub negative: u64,
    pub zero: u64,
    pub positive: u64,
    sample: Sample,
}

impl Differences {
    pub fn add(&mut self, difference: i64) {
        match difference {
            ..0 => self.negative += 1,
            0 => self.zero += 1,
            1.. => self.positive += 1,
        }
        self.sample.add(difference);
    }

    pub fn sum(&self) -> i128 {
        self.sample.sum
    }

    pub fn pairs(&self) -> u64 {
        self.sample.count
    }

    pub fn mean(&self) -> Option<Estimate<f64>> {
        self.sample.mean()
    }

    /// Where each observation is 0 or 1, the change in the share of ones. The interval is Bonett and Price's, which
    /// adds a pair that went each way, and so does not shrink to nothing when few pairs differ.
    pub fn change_of_share(&self) -> Estimate<f64> {
        let (n, value) = (self.pairs() as f64 + 2.0, self.sample.average());
        let [gained, lost] = [self.positive, self.negative].map(|count| (count as f64 + 1.0) / n);
        let (centre, reach) = (gained - lost, Z * ((gained + lost - (gained - lost).powi(2)) / n).sqrt());
        Estimate { value, low: (centre - reach).clamp(-1.0, value), high: (centre + reach).clamp(value, 1.0) }
    }
}

/// The 97.5th percentile of Student's distribution: tabled while the degrees of freedom are few,
/// then by Fisher's series, which is good to three decimals.
fn student(freedom: u64) -> f64 {
    const TABLE: [f64; 9] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
    TABLE.get(freedom as usize - 1).copied().unwrap_or_else(|| {
        let v = freedom as f64;
        Z + (Z.powi(3) + Z) / (4.0 * v)
            + (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / (96.0 * v.powi(2))
            + (3.0 * Z.powi(7) + 19.0 * Z.powi(5) + 17.0 * Z.powi(3) - 15.0 * Z) / (384.0 * v.powi(3))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near(estimate: Estimate<f64>, expected: [f64; 3]) {
        let found = [estimate.low, estimate.value, estimate.high];
        assert!(
            found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.001),
            "{found:?}, not {expected:?}"
        );
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        // z² = 3.8415. Half of 100: (0.5 + 0.0192 ± 1.96 × √(0.0025 + 0.000096)) / 1.0384.
        assert_near(share(50, 100), [0.4038, 0.5, 0.5962]);
        // None of 10: from 0 to z² / (10 + z²).
        assert_near(share(0, 10), [0.0, 0.0, 0.2775]);
        assert_near(share(10, 10), [0.7225, 1.0, 1.0]);
        // 1 of 4: (0.25 + 0.4802 ± 1.96 × √(0.046875 + 0.060023)) / 1.9604.
        assert_near(share(1, 4), [0.0456, 0.25, 0.6994]);
        assert_near(share(0, 0), [0.0, 0.0, 1.0]);
    }

    #[test]
    fn survival_is_the_share_in_later_bins() {
        let ends = Histogram(vec![1, 0, 4, 3, 2]);
        assert_eq!([0, 1, 2, 3, 4].map(|bin| ends.beyond(bin).value), [0.9, 0.9, 0.5, 0.2, 0.0]);
        // 5 of 10: (0.5 + 0.1921 ± 1.96 × √(0.025 + 0.0096)) / 1.3841.
        assert_near(ends.beyond(2), [0.2366, 0.5, 0.7634]);
    }

    #[test]
    fn the_medians_ranks_are_the_sign_tests() {
        // Of 10 tosses, 0 or 1 heads is 11/1024 = 1.1%, and up to 2 is 56/1024 = 5.5%.
        // Of 5, no heads is 3.1%; of 6, 1.6%. The rest are the printed table's.
        assert_eq!([5, 6, 10, 20, 100, 1000].map(lower_rank), [0, 1, 2, 6, 40, 469]);
        // (10,001 − 196) / 2.
        assert_eq!(lower_rank(10_000), 4902);
    }

    #[test]
    fn the_median_is_the_bin_that_brings_half_in() {
        // In order: 0 2 2 2 2 3 3 3 4 4. The 5th, between the 2nd and the 9th.
        assert_eq!(Histogram(vec![1, 0, 4, 3, 2]).median(), Some(Estimate { value: 2, low: 2, high: 4 }));
        // 1 2 2: too few to rule any bin out.
        assert_eq!(Histogram(vec![0, 1, 2, 0]).median(), Some(Estimate { value: 2, low: 0, high: 3 }));
        assert_eq!(Histogram::new(3).median(), None);
    }

    #[test]
    fn a_paired_shift_has_students_interval() {
        let mut shifts = Differences::default();
        shifts.add(2);
        assert_eq!(shifts.mean(), None);
        [0, 3, -1, 1].into_iter().for_each(|shift| shifts.add(shift));
        // Mean 1; squared deviations 1 + 1 + 4 + 4 + 0 = 10; 2.776 × √(10 / 4 / 5) = 1.963.
        assert_near(shifts.mean().unwrap(), [-0.963, 1.0, 2.963]);
        assert_eq!((shifts.negative, shifts.zero, shifts.positive), (1, 1, 3));
    }

    #[test]
    fn a_paired_change_of_share_has_bonett_and_prices_interval() {
        let change = |pairs: [(i64, usize); 3]| {
            let mut differences = Differences::default();
            pairs.into_iter().flat_map(|(each, count)| vec![each; count]).for_each(|it| differences.add(it));
            differences.change_of_share()
        };
        // Of 98 pairs, 29 up and 9 down: 0.3 − 0.1 ± 1.96 × √((0.4 − 0.04) / 100).
        assert_near(change([(1, 29), (-1, 9), (0, 60)]), [0.0824, 0.2041, 0.3176]);
        // None of 8 differ: ± 1.96 × √(0.2 / 10).
        assert_near(change([(1, 0), (-1, 0), (0, 8)]), [-0.2772, 0.0, 0.2772]);
        // One pair, up: 1/3 ± 1.96 × √((1 − 1/9) / 3), and no share changes by more than 1.
        assert_near(change([(1, 1), (-1, 0), (0, 0)]), [-0.7335, 1.0, 1.0]);
    }

    #[test]
    fn the_series_meets_students_table() {
        for (freedom, printed) in [(10, 2.228), (20, 2.086), (30, 2.042), (120, 1.980)] {
            assert!((student(freedom) - printed).abs() < 0.001, "{freedom}");
        }
    }
}
