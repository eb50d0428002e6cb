// The tests would install it when they first need it. Here it is done while npm keeps only one core busy.
import { findChromium, installDebiansChromium } from '../scripts/chromium.js';

if (!findChromium()) installDebiansChromium();
