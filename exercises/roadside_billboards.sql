CREATE TABLE LANDOWNER (ID int PRIMARY KEY, NAME text, DISTRICT text);
CREATE TABLE BOARD (BOARD_ID int PRIMARY KEY, ROAD text, DISTRICT text, WIDTH_M real, HEIGHT_M real, DAILY_VIEWS int, LIT text, OWNED_BY int REFERENCES LANDOWNER(ID), GROUND_RENT int);
CREATE TABLE ADVERTISER (ADV_ID int PRIMARY KEY, NAME text, INDUSTRY text, CREDIT_LIM int);
CREATE TABLE POSTING (POST_ID int PRIMARY KEY, BOARD_ID int REFERENCES BOARD(BOARD_ID), CLIENT int REFERENCES ADVERTISER(ADV_ID), SLOGAN text, UP_DATE text, DOWN_DATE text, WKS int, QUOTED_AMT int, BILLED_AMT int);
INSERT INTO LANDOWNER VALUES (1,'Fenn Farms','Eastmoor'),(2,'Rail Estates','Dockside'),(3,'Ida Marsh','Eastmoor');
INSERT INTO BOARD VALUES (1,'Route 9','Dockside',12,3,42000,'Y',1,900),(2,'Mill Lane','Eastmoor',6,4,8000,'N',2,350),(3,'Route 9','Eastmoor',9,5,30000,'Y',1,700);
INSERT INTO ADVERTISER VALUES (1,'Fizzo','Soft Drinks',20000),(2,'Snugbed','Furniture',8000),(3,'Lumo Bank','Banking',50000);
INSERT INTO POSTING VALUES (1,1,1,'Taste the Fizz','2024-05-01','2024-05-29',4,4000,3800),(2,2,2,'Sleep Deep','2024-06-03','2024-06-17',2,900,950),(3,3,1,'Summer in a Can','2024-07-01','2024-08-12',6,5200,5200);

-- ? Give ids of boards whose district is Eastmoor.
-- ? Which hoardings stand in Eastmoor? Ids will do.
SELECT BOARD_ID FROM BOARD WHERE DISTRICT = 'Eastmoor';

-- ? Give ids of boards whose landowner's district is Eastmoor.
-- ? Which hoardings belong to someone based in Eastmoor? Ids will do.
SELECT T1.BOARD_ID FROM BOARD AS T1 JOIN LANDOWNER AS T2 ON T1.OWNED_BY = T2.ID WHERE T2.DISTRICT = 'Eastmoor';

-- ? On which road is the board with the greatest width?
-- ? What street has the widest hoarding?
SELECT ROAD FROM BOARD ORDER BY WIDTH_M DESC LIMIT 1;

-- ? On which road is the board with the greatest height?
-- ? What street has the tallest hoarding?
SELECT ROAD FROM BOARD ORDER BY HEIGHT_M DESC LIMIT 1;

-- ? Which road has the greatest number of boards?
-- ? What street has the most hoardings?
SELECT ROAD FROM BOARD GROUP BY ROAD ORDER BY count(*) DESC LIMIT 1;

-- ? What is the greatest height of a board?
-- ? How tall is the tallest hoarding?
SELECT max(HEIGHT_M) FROM BOARD;

-- ? Total quoted amount of Fizzo's postings?
-- ? Add up the estimates we gave Fizzo.
SELECT sum(T1.QUOTED_AMT) FROM POSTING AS T1 JOIN ADVERTISER AS T2 ON T1.CLIENT = T2.ADV_ID WHERE T2.NAME = 'Fizzo';

-- ? Total billed amount of Fizzo's postings?
-- ? Add up what we invoiced Fizzo.
SELECT sum(T1.BILLED_AMT) FROM POSTING AS T1 JOIN ADVERTISER AS T2 ON T1.CLIENT = T2.ADV_ID WHERE T2.NAME = 'Fizzo';

-- ? What is the up date of the posting with slogan "Sleep Deep"?
-- ? When was "Sleep Deep" pasted on?
SELECT UP_DATE FROM POSTING WHERE SLOGAN = 'Sleep Deep';

-- ? What is the down date of the posting with slogan "Sleep Deep"?
-- ? When was "Sleep Deep" removed?
SELECT DOWN_DATE FROM POSTING WHERE SLOGAN = 'Sleep Deep';

-- ? How many weeks is the posting with slogan "Sleep Deep"?
-- ? How long did "Sleep Deep" run?
SELECT WKS FROM POSTING WHERE SLOGAN = 'Sleep Deep';

-- ? How many boards are on Route 9?
-- ? Count the hoardings drivers pass along Route 9.
SELECT count(*) FROM BOARD WHERE ROAD = 'Route 9';

-- ? How many daily views do the boards on Route 9 get in total?
-- ? Altogether, how many times a day are the hoardings along Route 9 seen?
SELECT sum(DAILY_VIEWS) FROM BOARD WHERE ROAD = 'Route 9';

-- ? Names of advertisers with postings in both the Dockside and Eastmoor districts.
-- ? Which brands have had a poster in Dockside and one in Eastmoor too?
SELECT T1.NAME FROM ADVERTISER AS T1 JOIN POSTING AS T2 ON T1.ADV_ID = T2.CLIENT JOIN BOARD AS T3 ON T2.BOARD_ID = T3.BOARD_ID WHERE T3.DISTRICT = 'Dockside' INTERSECT SELECT T1.NAME FROM ADVERTISER AS T1 JOIN POSTING AS T2 ON T1.ADV_ID = T2.CLIENT JOIN BOARD AS T3 ON T2.BOARD_ID = T3.BOARD_ID WHERE T3.DISTRICT = 'Eastmoor';

-- ? Names of advertisers with postings in the Eastmoor district but not in Dockside.
-- ? Which brands have had a poster in Eastmoor and never one in Dockside?
SELECT T1.NAME FROM ADVERTISER AS T1 JOIN POSTING AS T2 ON T1.ADV_ID = T2.CLIENT JOIN BOARD AS T3 ON T2.BOARD_ID = T3.BOARD_ID WHERE T3.DISTRICT = 'Eastmoor' EXCEPT SELECT T1.NAME FROM ADVERTISER AS T1 JOIN POSTING AS T2 ON T1.ADV_ID = T2.CLIENT JOIN BOARD AS T3 ON T2.BOARD_ID = T3.BOARD_ID WHERE T3.DISTRICT = 'Dockside';

-- ? List slogans of postings of more than 3 weeks.
-- ? Which taglines stayed up longer than 3 weeks?
SELECT SLOGAN FROM POSTING WHERE WKS > 3;

-- ? List ids of boards with more than 3 postings.
-- ? Which hoardings were booked over 3 times? Give the id.
SELECT BOARD_ID FROM POSTING GROUP BY BOARD_ID HAVING count(*) > 3;

-- ? List slogans of the 3 postings with the most weeks.
-- ? Which 3 taglines stayed up longest?
SELECT SLOGAN FROM POSTING ORDER BY WKS DESC LIMIT 3;

-- ? For each landowner show the id, name and number of boards. Include the total ground rent as well.
-- ? Per site owner: id, what they're called, how many hoardings they have and how much rent we pay them in all.
SELECT T1.ID, T1.NAME, count(*), sum(T2.GROUND_RENT) FROM LANDOWNER AS T1 JOIN BOARD AS T2 ON T1.ID = T2.OWNED_BY GROUP BY T1.ID;

-- ? Show each district with the average daily views of its boards, sorted by that average from high to low.
-- ? List the areas and the mean audience per day of hoardings there, best audience first.
SELECT DISTRICT, avg(DAILY_VIEWS) FROM BOARD GROUP BY DISTRICT ORDER BY avg(DAILY_VIEWS) DESC;

-- ? Show each district with the average daily views of its boards, sorted by district from Z to A.
-- ? List the areas and the mean audience per day of hoardings there, areas in reverse alphabetical order.
SELECT DISTRICT, avg(DAILY_VIEWS) FROM BOARD GROUP BY DISTRICT ORDER BY DISTRICT DESC;

-- ? Average credit limit of advertisers with no posting?
-- ? For brands that never booked anything, how much credit do we allow on average?
SELECT avg(CREDIT_LIM) FROM ADVERTISER WHERE ADV_ID NOT IN (SELECT CLIENT FROM POSTING);

-- ? Average credit limit of advertisers outside the Banking industry?
-- ? For brands that are not in Banking, how much credit do we allow on average?
SELECT avg(CREDIT_LIM) FROM ADVERTISER WHERE INDUSTRY != 'Banking';

-- ? Ids of lit boards with width over 8 and ground rent no higher than 800.
-- ? Which illuminated hoardings are more than 8 metres across and rent for at most 800? Show ids.
SELECT BOARD_ID FROM BOARD WHERE LIT = 'Y' AND WIDTH_M > 8 AND GROUND_RENT <= 800;

-- ? Give the distinct names of landowners whose boards had a posting from advertiser Fizzo.
-- ? On which different people's land has Fizzo advertised?
SELECT DISTINCT T1.NAME FROM LANDOWNER AS T1 JOIN BOARD AS T2 ON T1.ID = T2.OWNED_BY JOIN POSTING AS T3 ON T2.BOARD_ID = T3.BOARD_ID JOIN ADVERTISER AS T4 ON T3.CLIENT = T4.ADV_ID WHERE T4.NAME = 'Fizzo';

-- ? Which slogans were posted on the board with the most daily views?
-- ? What taglines has our most-seen hoarding carried?
SELECT SLOGAN FROM POSTING WHERE BOARD_ID = (SELECT BOARD_ID FROM BOARD ORDER BY DAILY_VIEWS DESC LIMIT 1);

-- ? Slogans of postings whose billed amount exceeds the quoted amount.
-- ? For which taglines did we invoice more than we estimated?
SELECT SLOGAN FROM POSTING WHERE BILLED_AMT > QUOTED_AMT;

-- ? all the slogans advertisers put on boards
-- ? Just dump every tagline.
SELECT SLOGAN FROM POSTING;

-- ? What industry is Snugbed?
-- ? Snugbed is in which line of business?
SELECT INDUSTRY FROM ADVERTISER WHERE NAME = 'Snugbed';

-- ? how many boards arent lit
-- ? Number of hoardings that stay dark at night?
SELECT count(*) FROM BOARD WHERE LIT = 'N';

-- ? Landowner names alphabetically.
-- ? Who do we rent sites from? A to Z.
SELECT NAME FROM LANDOWNER ORDER BY NAME ASC;

-- ? Count the distinct roads with a board.
-- ? On how many different streets are we present?
SELECT count(DISTINCT ROAD) FROM BOARD;
