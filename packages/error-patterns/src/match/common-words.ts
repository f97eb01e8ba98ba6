import { toTerms } from '@hardwon/terms';

/**
 * Words that any task or any error may hold. A small store can't tell that from its own counts,
 * in which every word is rare.
 */
const COMMON_WORDS = `
  add after all allow always any app avoid bad before break broken bug build call case cause change
  check class code command create data default doesn don due enable error exception fail failure
  feature file find first fix found function get handle implement improve incorrect instead invalid
  issue lib line make method missing module more must name need never new now old one only option other
  problem project remove return run same set some src start still support t test try type unable update
  upgrade use user value version via without work write wrong
  错误 失败 问题 文件 测试 修复 代码 添加 使用 更新 需要 无法 錯誤 失敗 問題 修正 追加
  エラー ファイル テスト コード します する ください 오류 에러 실패 파일 테스트 수정`;

let commonTerms: Set<string> | undefined;

export function isCommon(term: string): boolean {
  commonTerms ??= new Set(toTerms(COMMON_WORDS));
  return commonTerms.has(term) || /^\d{1,2}$/.test(term);
}
