//! Sets of seeds.

use std::ops::RangeInclusive;

use crate::dice::Seed;

/// Seeds as rising ranges that do not touch. An unbroken study has one range, however long it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seeds(Vec<RangeInclusive<u64>>);

impl Seeds {
    pub fn ranges(&self) -> &[RangeInclusive<u64>] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = Seed> + use<> {
        self.0.clone().into_iter().flatten().map(Seed)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|range| (range.end() - range.start()).saturating_add(1)).sum()
    }

    pub fn first(&self) -> Option<Seed> {
        self.0.first().map(|range| Seed(*range.start()))
    }

    pub fn last(&self) -> Option<Seed> {
        self.0.last().map(|range| Seed(*range.end()))
    }

    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn contains(&self, Seed(seed): Seed) -> bool {
        self.0.get(self.0.partition_point(|range| *range.end() < seed)).is_some_and(|it| it.contains(&seed))
    }

    /// Adds a seed that is later than all the others.
    pub fn push(&mut self, Seed(seed): Seed) {
        self.push_range(seed..=seed);
    }

    /// Adds a range that begins no sooner than the last one.
    fn push_range(&mut self, range: RangeInclusive<u64>) {
        match self.0.last_mut() {
            Some(last) if *range.start() <= last.end().saturating_add(1) => {
                *last = *last.start()..=*last.end().max(range.end());
            }
            _ => self.0.push(range),
        }
    }

    pub fn without(&self, other: &Self) -> Self {
        let mut left = Vec::new();
        for range in &self.0 {
            let met = &other.0[other.0.partition_point(|it| it.end() < range.start())..];
            let mut from = Some(*range.start());
            for taken in met.iter().take_while(|it| it.start() <= range.end()) {
                left.extend(from.zip(taken.start().checked_sub(1)).map(|(from, to)| from..=to));
                from = taken.end().checked_add(1);
            }
            left.extend(from.map(|from| from..=*range.end()));
        }
        left.into_iter().collect()
    }

    /// The seeds between the first and the last that are not among these.
    pub fn gaps(&self) -> Self {
        self.0.windows(2).map(|pair| pair[0].end() + 1..=pair[1].start() - 1).collect()
    }

    /// Whether these seeds are the others and, if any more, only later ones.
    pub fn starts_with(&self, other: &Self) -> bool {
        let more = self.without(other);
        other.without(self).is_empty() && (more.is_empty() || more.first() > other.last())
    }
}

impl From<RangeInclusive<u64>> for Seeds {
    fn from(range: RangeInclusive<u64>) -> Self {
        [range].into_iter().collect()
    }
}

/// The union of ranges in any order.
impl FromIterator<RangeInclusive<u64>> for Seeds {
    fn from_iter<I: IntoIterator<Item = RangeInclusive<u64>>>(ranges: I) -> Self {
        let mut ranges: Vec<_> = ranges.into_iter().filter(|range| !range.is_empty()).collect();
        ranges.sort_by_key(|range| *range.start());
        let mut seeds = Self::default();
        ranges.into_iter().for_each(|range| seeds.push_range(range));
        seeds
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn ranges_agree_with_plain_sets(one: [bool; 8], other: [bool; 8], highest: bool) {
            let all = || (0..8).map(|at| if highest { u64::MAX - 7 + at } else { at });
            let sets = [one, other].map(|has| -> BTreeSet<_> {
                all().zip(has).filter(|&(_, has)| has).map(|(seed, _)| Seed(seed)).collect()
            });
            let [a, b] = sets.each_ref().map(|set| set.iter().rev().map(|it| it.0..=it.0).collect::<Seeds>());
            prop_assert_eq!(a.count(), sets[0].len() as u64);
            prop_assert!(all().map(Seed).all(|seed| a.contains(seed) == sets[0].contains(&seed)));
            prop_assert!(a.without(&b).iter().eq(sets[0].difference(&sets[1]).copied()));
            prop_assert_eq!(a.starts_with(&b), sets[0].iter().take(sets[1].len()).eq(&sets[1]));
        }
    }
}
