import { text } from '../../../engine/text';

export const texts = {
  signIn: text('登入', 'Sign in'),
  signedIn: text('登入成功', 'Signed in'),
  signInFailed: text('登入失敗', 'Signing in failed'),
  signOut: text('登出', 'Sign out'),
  signedOut: text('登出成功', 'Signed out'),
  hospitalType: text('醫院類別', 'Your hospital'),
  otherHospitals: text('其他醫院', 'Other hospitals'),
  account: text('帳號', 'Account (e-mail)'),
  password: text('密碼', 'Password'),
  emergency: text('緊急轉診（免登入）', 'Emergency referral (no sign-in)'),
  lapsed: text('登入已逾時，請輸入密碼後繼續。', 'Your sign-in has expired. Enter your password to go on.'),
  lapsedOverWork: text(
    '登入已逾時。您填寫的內容仍在，請輸入密碼後繼續。',
    'Your sign-in has expired. What you typed is still here: enter your password to go on.',
  ),
  demo: text(
    '示範站台：所有個案皆為虛構。帳號 admin@demo.test，密碼 demo1234。',
    'Demo site: every case is invented. Account admin@demo.test, password demo1234.',
  ),
};
