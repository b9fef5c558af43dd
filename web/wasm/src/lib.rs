//! Ihroteka.
