//! A table by hex or by counter.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::hex::Member;

/// A slot for every possible id, so that the table is plain to copy and needs no bounds check.
#[derive(Clone, Debug, Eq)]
pub(super) struct Slots<Id, T>([T; 256], PhantomData<Id>);

impl<Id, T: Copy + Default> Default for Slots<Id, T> {
    fn default() -> Self {
        Self([T::default(); 256], PhantomData)
    }
}

impl<Id, T: PartialEq> PartialEq for Slots<Id, T> {
    /// With no early exit this is a few vector steps. The computer compares states before each order.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(true, |same, (a, b)| same & (a == b))
    }
}

impl<Id: Member, T> Index<Id> for Slots<Id, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id) -> &T {
        &self.0[id.index()]
    }
}

impl<Id: Member, T> IndexMut<Id> for Slots<Id, T> {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.0[id.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Unit;

    #[test]
    fn tables_that_differ_in_any_one_slot_are_unequal() {
        let blank = Slots::<Unit, bool>::default();
        assert_eq!(blank, blank.clone());
        for unit in (0..Unit::LIMIT).map(Unit::from_index) {
            let mut marked = blank.clone();
            marked[unit] = true;
            assert_ne!(marked, blank);
        }
    }
}
