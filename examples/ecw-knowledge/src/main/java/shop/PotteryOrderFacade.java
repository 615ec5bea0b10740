package shop;

public class PotteryOrderFacade {
  private final KilnSlotManager slots = new KilnSlotManager();

  public boolean place(int pieces) {
    return slots.reserve(pieces);
  }
}
