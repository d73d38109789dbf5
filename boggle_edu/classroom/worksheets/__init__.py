"""Word hunts for young readers: making the boards, and printing them."""
