import { expect, test } from 'vitest';
import { project } from '../../../test/support/project.ts';

const fenced = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;

const SAMPLES = {
  callChains: [
    'CartFacade.add(item, 2) -> StockManager.hold()',
    '`addItem` → `holdStock`',
    'load_cart → price_cart',
    fenced('', 'CartFacadeImpl.add()\n  └─→ StockService.hold()\n  └─→ CartDao.save()'),
    '1. CartFacadeImpl 校验参数\n2. StockManager 扣减库存',
    '# 调用链\n\n- 校验\n- 保存',
  ],
  rules: ['A cart must have an owner.', 'Two conditions apply.', '退款不得超过实付金额。', '默认值必须大于零。'],
  state: [
    'OPEN → PAID → SHIPPED',
    '| Error code | Meaning |\n|---|---|\n| 1 | Must sign in |',
    '# 状态机\n\n| 从 | 到 |\n|---|---|\n| 甲 | 乙 |',
    fenced('mermaid', 'stateDiagram-v2\nOpen --> Paid'),
  ],
  config: [
    'These live in Nacos.',
    '- `cart.max-items`: 50\n- MAX_RETRIES = 3',
    '| Key | Value |\n|---|---|\n| cart.limit | 3 |\n| cart.ttl | 60 |',
    fenced('yaml', 'a: b'),
    fenced('java', 'public enum Size { S, M }'),
  ],
  navigation: [fenced('', 'shop/\n├── cart/\n└── stock/'), '- `src/cart/` the cart', '下单入口在网关。'],
  other: [
    'more orders → more work',
    'We moved GitHub → GitLab.',
    '下单 → 支付 → 发货',
    'Mustard and air conditioning.',
    fenced('python', 'def price(cart) -> CartTotal:'),
    fenced('php', '$cart_service->add_item();'),
    '<!-- must -->',
    '# 配置项\n\n本节说明背景。',
    'One.\nTwo.\nThree.\nSee Nacos.',
  ],
};

test('classes passages in English and Chinese, and says by what sign', async () => {
  const samples = Object.entries(SAMPLES).flatMap(([kind, texts]) => texts.map((text) => [text, kind]));
  const pathOf = (index) => `.claude/knowledge/${index}.md`;
  const base = project(Object.fromEntries(samples.map(([text], index) => [pathOf(index), text])), {
    extends: ['ecw-knowledge'],
  });
  const { stdout } = await base.run(['report', 'ecw-knowledge', '--format', 'json']);
  const { passages } = JSON.parse(stdout).reports[0].data.composition;
  expect(samples.map(([text], index) => [text, passages.findLast(({ file }) => file === pathOf(index)).kind])).toEqual(
    samples,
  );
  expect(passages[0]).toEqual({
    file: pathOf(0),
    section: '',
    line: 1,
    lines: 1,
    kind: 'callChains',
    sign: 'arrows between identifiers',
  });
});
