//! The last result of a costly function, kept with what it was worked out from.

/// A search tries many boards in a row that differ in one unit's place, and in little else.
#[derive(Clone, Debug)]
pub struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    #[inline]
    pub fn get(&mut self, key: K, work: impl FnOnce() -> V) -> &V {
        if self.0.as_ref().is_some_and(|(known, _)| *known != key) {
            self.0 = None;
        }
        &self.0.get_or_insert_with(|| (key, work())).1
    }
}
