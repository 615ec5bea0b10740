export * from '@lorelint/rule-tester';
