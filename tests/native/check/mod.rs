mod guessing;
mod programs;
mod sheets;
