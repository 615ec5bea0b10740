package shop;

public class KilnSlotManager {
  private int free = 40;

  public boolean reserve(int pieces) {
    if (pieces > free) return false;
    free -= pieces;
    return true;
  }
}
