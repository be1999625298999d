CREATE TABLE firms (uid int PRIMARY KEY, firm text, full_name text, founded int);
CREATE TABLE brokers (regno int PRIMARY KEY, name text, firm int REFERENCES firms(uid), yrs_exp int, chartered text);
CREATE TABLE clients (id int PRIMARY KEY, name text, risk text, adviser int REFERENCES brokers(regno));
CREATE TABLE sectors (code text PRIMARY KEY, sector text);
CREATE TABLE stocks (ticker text PRIMARY KEY, issuer text, sector text REFERENCES sectors(code), price real, high real, low real, div_yield real, mkt_cap real, avg_volume int, listed int);
CREATE TABLE trades (id int PRIMARY KEY, client int REFERENCES clients(id), stock text REFERENCES stocks(ticker), side text, qty int, fee real);
INSERT INTO firms VALUES (1,'Harbin','Harbin and Vole Securities',1931),(2,'Lodestar','Lodestar Capital Markets',2006);
INSERT INTO brokers VALUES (71,'Petra Quill',1,18,'Y'),(72,'Sam Okoro',2,3,'N'),(73,'Lois Garrity',1,9,'Y');
INSERT INTO clients VALUES (1,'Edda Rusk','Cautious',71),(2,'Milo Trent','Aggressive',72),(3,'Yara Bell','Balanced',71);
INSERT INTO sectors VALUES ('EN','Energy'),('HC','Healthcare');
INSERT INTO stocks VALUES ('VLTX','Voltex','EN',42,55,31,4.1,900,120000,1999),('MDRA','Medora','HC',118,130,80,1.2,2400,64000,2014);
INSERT INTO trades VALUES (1,1,'VLTX','Buy',200,12),(2,2,'MDRA','Sell',50,9),(3,1,'MDRA','Buy',75,15);

-- ? Which stock has the highest average volume? Give its ticker and issuer.
-- ? Show the symbol and the issuing company of the share whose average volume is greatest.
SELECT ticker, issuer FROM stocks ORDER BY avg_volume DESC LIMIT 1;

-- ? What are the names of clients who have traded a stock in the Energy sector?
-- ? Find the customers that made a trade in 'Energy' shares and list their names.
SELECT T1.name FROM clients AS T1 JOIN trades AS T2 ON T1.id = T2.client JOIN stocks AS T3 ON T2.stock = T3.ticker JOIN sectors AS T4 ON T3.sector = T4.code WHERE T4.sector = 'Energy';

-- ? For each firm, show its id, its full name and the number of brokers.
-- ? What are the ids and full names of the firms, and how many brokers work at each one?
SELECT T1.uid, T1.full_name, count(*) FROM firms AS T1 JOIN brokers AS T2 ON T1.uid = T2.firm GROUP BY T1.uid;

-- ? List the names of brokers who are not the adviser of any client with Aggressive risk.
-- ? Which brokers have no aggressive customers?
SELECT name FROM brokers WHERE regno NOT IN (SELECT adviser FROM clients WHERE risk = 'Aggressive');

-- ? What is the total fee of the trades of clients advised by Petra Quill?
-- ? How much did the customers of the broker "Petra Quill" pay in fees altogether?
SELECT sum(T1.fee) FROM trades AS T1 JOIN clients AS T2 ON T1.client = T2.id JOIN brokers AS T3 ON T2.adviser = T3.regno WHERE T3.name = 'Petra Quill';

-- ? What is the ticker of the stock with the most trades?
-- ? Give the symbol of the share which was traded the greatest number of times.
SELECT stock FROM trades GROUP BY stock ORDER BY count(*) DESC LIMIT 1;

-- ? What is the issuer of the stock with the largest total quantity traded?
-- ? Adding up the quantities of all trades, which company's shares were traded the most?
SELECT T1.issuer FROM stocks AS T1 JOIN trades AS T2 ON T1.ticker = T2.stock GROUP BY T1.ticker ORDER BY sum(T2.qty) DESC LIMIT 1;

-- ? Find the names of the clients who traded both VLTX and MDRA.
-- ? Which customers have a trade in the ticker 'VLTX' as well as one in 'MDRA'?
SELECT T1.name FROM clients AS T1 JOIN trades AS T2 ON T1.id = T2.client WHERE T2.stock = 'VLTX' INTERSECT SELECT T1.name FROM clients AS T1 JOIN trades AS T2 ON T1.id = T2.client WHERE T2.stock = 'MDRA';

-- ? Show the issuer and the difference between high and low for stocks listed after 2000.
-- ? For shares that came to the market later than 2000, who issued them and how far is the high above the low?
SELECT issuer, high - low FROM stocks WHERE listed > 2000;

-- ? What are the names and years of experience of chartered brokers at the firm Harbin?
-- ? Who at Harbin is chartered? Tell me their names and how long they have been in the job.
SELECT T1.name, T1.yrs_exp FROM brokers AS T1 JOIN firms AS T2 ON T1.firm = T2.uid WHERE T1.chartered = 'Y' AND T2.firm = 'Harbin';

-- ? Give the average dividend yield and the sector name for each sector.
-- ? What is the mean yield of the shares in every industry? Show it followed by the industry's name.
SELECT avg(T1.div_yield), T2.sector FROM stocks AS T1 JOIN sectors AS T2 ON T1.sector = T2.code GROUP BY T2.code;

-- ? How many clients have not made any trade?
-- ? Count the customers who never traded.
SELECT count(*) FROM clients WHERE id NOT IN (SELECT client FROM trades);

-- ? List the name of every client together with the name of the adviser.
-- ? What is each customer called, and which broker looks after them?
SELECT T1.name, T2.name FROM clients AS T1 JOIN brokers AS T2 ON T1.adviser = T2.regno;

-- ? Which clients have more than 1 trade on the Buy side? Show their ids and names.
-- ? Return the id and name of each customer that made a buy trade more than once.
SELECT T1.id, T1.name FROM clients AS T1 JOIN trades AS T2 ON T1.id = T2.client WHERE T2.side = 'Buy' GROUP BY T1.id HAVING count(*) > 1;

-- ? What are the ticker and price of the Healthcare stock with the smallest market cap?
-- ? In the healthcare industry, find the share with the lowest capitalisation and give its symbol and what it costs.
SELECT T1.ticker, T1.price FROM stocks AS T1 JOIN sectors AS T2 ON T1.sector = T2.code WHERE T2.sector = 'Healthcare' ORDER BY T1.mkt_cap LIMIT 1;

-- ? Find the names of brokers with more years of experience than the average of chartered brokers.
-- ? Which brokers are more experienced than the chartered ones are on average?
SELECT name FROM brokers WHERE yrs_exp > (SELECT avg(yrs_exp) FROM brokers WHERE chartered = 'Y');

-- ? How many clients are advised by brokers of firms founded before 1950?
-- ? What is the number of customers at the firms that were established earlier than 1950?
SELECT count(*) FROM clients AS T1 JOIN brokers AS T2 ON T1.adviser = T2.regno JOIN firms AS T3 ON T2.firm = T3.uid WHERE T3.founded < 1950;

-- ? Show the tickers of stocks that have a Buy trade but no Sell trade.
-- ? What are the symbols of shares traded on the 'Buy' side and never on the 'Sell' side?
SELECT stock FROM trades WHERE side = 'Buy' EXCEPT SELECT stock FROM trades WHERE side = 'Sell';

-- ? List the issuer, side and quantity of all trades by Edda Rusk.
-- ? What did Edda Rusk trade? Give the issuing company, the side and the number of shares.
SELECT T3.issuer, T2.side, T2.qty FROM clients AS T1 JOIN trades AS T2 ON T1.id = T2.client JOIN stocks AS T3 ON T2.stock = T3.ticker WHERE T1.name = 'Edda Rusk';

-- ? Show the names of brokers in descending order of their number of clients.
-- ? Sort the brokers from the one with the most customers to the one with the fewest, giving only names.
SELECT T1.name FROM brokers AS T1 JOIN clients AS T2 ON T1.regno = T2.adviser GROUP BY T1.regno ORDER BY count(*) DESC;

-- ? What is the full name of the firm of the broker with the fewest years of experience?
-- ? Where does the least experienced broker work? Give the firm's full name.
SELECT T2.full_name FROM brokers AS T1 JOIN firms AS T2 ON T1.firm = T2.uid ORDER BY T1.yrs_exp LIMIT 1;

-- ? Give the tickers of stocks that have a price over 100 or have at least 3 trades.
-- ? Which shares cost more than 100 or were traded three or more times? List their symbols.
SELECT ticker FROM stocks WHERE price > 100 UNION SELECT stock FROM trades GROUP BY stock HAVING count(*) >= 3;

-- ? For each trade, show its id and the quantity multiplied by the stock price.
-- ? List the trade ids with their worth, which is number of shares times price.
SELECT T1.id, T1.qty * T2.price FROM trades AS T1 JOIN stocks AS T2 ON T1.stock = T2.ticker;

-- ? What are the names of brokers whose firm has the word 'Capital' in its full name?
-- ? Who works as a broker for a firm with a full name containing Capital?
SELECT T1.name FROM brokers AS T1 JOIN firms AS T2 ON T1.firm = T2.uid WHERE T2.full_name LIKE '%Capital%';

-- ? How many different stocks were traded by clients with Cautious risk?
-- ? Count the distinct shares in which cautious customers have dealt.
SELECT count(DISTINCT T1.stock) FROM trades AS T1 JOIN clients AS T2 ON T1.client = T2.id WHERE T2.risk = 'Cautious';

-- ? Which issuers have stocks that were never traded by Milo Trent?
-- ? List the issuing companies of the shares in which the customer Milo Trent has not made any trade.
SELECT issuer FROM stocks WHERE ticker NOT IN (SELECT T1.stock FROM trades AS T1 JOIN clients AS T2 ON T1.client = T2.id WHERE T2.name = 'Milo Trent');

-- ? For each client risk level, what are the maximum quantity and the average fee of the trades?
-- ? Show each risk profile with the biggest number of shares in a trade and the mean fee paid.
SELECT T1.risk, max(T2.qty), avg(T2.fee) FROM clients AS T1 JOIN trades AS T2 ON T1.id = T2.client GROUP BY T1.risk;

-- ? How many clients have total trade fees above 20?
-- ? Find the number of customers who paid more than 20 in fees overall.
SELECT count(*) FROM (SELECT client FROM trades GROUP BY client HAVING sum(fee) > 20);

-- ? What are the names and risk of clients whose adviser is not chartered or has under 5 years of experience?
-- ? Some customers have a broker that is unchartered or has worked less than five years. Give their names and risk profiles.
SELECT T1.name, T1.risk FROM clients AS T1 JOIN brokers AS T2 ON T1.adviser = T2.regno WHERE T2.chartered = 'N' OR T2.yrs_exp < 5;

-- ? Show the names of sectors that have at least two stocks with a dividend yield above 3.
-- ? In which industries do 2 or more shares yield over 3 percent?
SELECT T1.sector FROM sectors AS T1 JOIN stocks AS T2 ON T1.code = T2.sector WHERE T2.div_yield > 3 GROUP BY T1.code HAVING count(*) >= 2;

-- ? Find the issuers of stocks with a price lower than the maximum price of Healthcare stocks.
-- ? Which companies have shares cheaper than the most expensive share in healthcare?
SELECT issuer FROM stocks WHERE price < (SELECT max(T1.price) FROM stocks AS T1 JOIN sectors AS T2 ON T1.sector = T2.code WHERE T2.sector = 'Healthcare');

-- ? What are the client names and fees of the three trades with the largest quantity?
-- ? For the top three trades by number of shares, tell me who the customer was and the fee charged.
SELECT T1.name, T2.fee FROM clients AS T1 JOIN trades AS T2 ON T1.id = T2.client ORDER BY T2.qty DESC LIMIT 3;
