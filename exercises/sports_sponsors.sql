CREATE TABLE Ref_Sectors (sector_code text PRIMARY KEY, sector_description text);
CREATE TABLE Firms (firm_id int PRIMARY KEY, firm_name text, revenue real, num_employees int, sector_code text REFERENCES Ref_Sectors(sector_code));
CREATE TABLE Clubs (club_id int PRIMARY KEY, club_name text, sport text, followers int);
CREATE TABLE Deals (deal_id int PRIMARY KEY, sponsor int REFERENCES Firms(firm_id), beneficiary int REFERENCES Clubs(club_id), placement text, amount int, bonus int, year_from int, year_to int);
INSERT INTO Ref_Sectors VALUES ('BK','Banking'),('DR','Drinks');
INSERT INTO Firms VALUES (1,'Northvault',820,4100,'BK'),(2,'Fizzwell',95,600,'DR'),(3,'Penny Mutual',140,350,'BK');
INSERT INTO Clubs VALUES (1,'Harbour Rovers','Football',90000),(2,'Vale Giants','Basketball',24000),(3,'Moor Wheelers','Cycling',3000);
INSERT INTO Deals VALUES (1,1,1,'Shirt',500000,40000,2020,2025),(2,2,1,'Billboard',60000,0,2022,2023),(3,1,2,'Shirt',120000,15000,2023,2026);

-- ? Which firms sponsor the club Harbour Rovers? Give their names and the amounts.
-- ? Who backs "Harbour Rovers" and with how much money?
SELECT T1.firm_name, T2.amount FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor JOIN Clubs AS T3 ON T2.beneficiary = T3.club_id WHERE T3.club_name = 'Harbour Rovers';

-- ? List the names and sports of the clubs that have no deals.
-- ? Which teams are without any sponsor, and what do they play?
SELECT club_name, sport FROM Clubs WHERE club_id NOT IN (SELECT beneficiary FROM Deals);

-- ? Show each sector description and the total amount of the deals of its firms.
-- ? For every industry, give its description and how much its companies spend on sponsorship in all.
SELECT T1.sector_description, sum(T3.amount) FROM Ref_Sectors AS T1 JOIN Firms AS T2 ON T1.sector_code = T2.sector_code JOIN Deals AS T3 ON T2.firm_id = T3.sponsor GROUP BY T1.sector_code;

-- ? Which firm has the most employees? List its name and revenue.
-- ? What are the name and turnover of the company with the largest staff?
SELECT firm_name, revenue FROM Firms ORDER BY num_employees DESC LIMIT 1;

-- ? Which firm has the most deals? List its id, name and the count.
-- ? Give the id and name of the company that signed the greatest number of sponsorships, and that number.
SELECT T1.firm_id, T1.firm_name, count(*) FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor GROUP BY T1.firm_id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the firms that sponsor both a football club and a basketball club.
-- ? Which companies put money into football and also into basketball?
SELECT T1.firm_name FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor JOIN Clubs AS T3 ON T2.beneficiary = T3.club_id WHERE T3.sport = 'Football' INTERSECT SELECT T1.firm_name FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor JOIN Clubs AS T3 ON T2.beneficiary = T3.club_id WHERE T3.sport = 'Basketball';

-- ? For the shirt deals, show the club name and the amount plus the bonus.
-- ? Which teams carry a sponsor on the shirt, and what do the amount and bonus come to together?
SELECT T1.club_name, T2.amount + T2.bonus FROM Clubs AS T1 JOIN Deals AS T2 ON T1.club_id = T2.beneficiary WHERE T2.placement = 'Shirt';

-- ? What are the distinct names of clubs sponsored by a firm in the banking sector?
-- ? List the different teams that get money from a company in banking.
SELECT DISTINCT T4.club_name FROM Ref_Sectors AS T1 JOIN Firms AS T2 ON T1.sector_code = T2.sector_code JOIN Deals AS T3 ON T2.firm_id = T3.sponsor JOIN Clubs AS T4 ON T3.beneficiary = T4.club_id WHERE T1.sector_description = 'Banking';

-- ? What is the average revenue of the firms that do not sponsor any club?
-- ? Find the mean turnover of companies having no sponsorship.
SELECT avg(revenue) FROM Firms WHERE firm_id NOT IN (SELECT sponsor FROM Deals);

-- ? Give the sector codes with at least 2 firms.
-- ? Which industries, by code, contain two or more companies?
SELECT sector_code FROM Firms GROUP BY sector_code HAVING count(*) >= 2;

-- ? What are the firm name and club name of the deal with the largest bonus?
-- ? Between which company and which team is the agreement that pays the biggest bonus?
SELECT T1.firm_name, T3.club_name FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor JOIN Clubs AS T3 ON T2.beneficiary = T3.club_id ORDER BY T2.bonus DESC LIMIT 1;

-- ? Find the ids of deals with an amount greater than all billboard deals.
-- ? Which agreements are worth more than every billboard one? Give their ids.
SELECT deal_id FROM Deals WHERE amount > (SELECT max(amount) FROM Deals WHERE placement = 'Billboard');

-- ? Which clubs have a shirt deal but no billboard deal?
-- ? Name the teams sponsored on the shirt and not on a billboard.
SELECT T1.club_name FROM Clubs AS T1 JOIN Deals AS T2 ON T1.club_id = T2.beneficiary WHERE T2.placement = 'Shirt' EXCEPT SELECT T1.club_name FROM Clubs AS T1 JOIN Deals AS T2 ON T1.club_id = T2.beneficiary WHERE T2.placement = 'Billboard';

-- ? How many deals of Northvault started after 2021?
-- ? Count the sponsorships by 'Northvault' that began later than 2021.
SELECT count(*) FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor WHERE T1.firm_name = 'Northvault' AND T2.year_from > 2021;

-- ? Which sport has the highest average deal amount?
-- ? In what sport are sponsorships worth the most on average?
SELECT T1.sport FROM Clubs AS T1 JOIN Deals AS T2 ON T1.club_id = T2.beneficiary GROUP BY T1.sport ORDER BY avg(T2.amount) DESC LIMIT 1;

-- ? List the clubs with over 50000 followers or with more than 3 deals.
-- ? Which teams either have more than 50000 fans or hold over 3 sponsorships?
SELECT club_name FROM Clubs WHERE followers > 50000 UNION SELECT T1.club_name FROM Clubs AS T1 JOIN Deals AS T2 ON T1.club_id = T2.beneficiary GROUP BY T1.club_id HAVING count(*) > 3;

-- ? What is the sector description of the firm with the lowest revenue?
-- ? Describe the industry of the company whose turnover is smallest.
SELECT T1.sector_description FROM Ref_Sectors AS T1 JOIN Firms AS T2 ON T1.sector_code = T2.sector_code ORDER BY T2.revenue LIMIT 1;

-- ? How many clubs receive a total amount of more than 200000?
-- ? Count the teams whose sponsorships add up to over 200000.
SELECT count(*) FROM (SELECT beneficiary FROM Deals GROUP BY beneficiary HAVING sum(amount) > 200000);

-- ? Show the placement, start year and end year of the deals of Vale Giants.
-- ? Where does the logo go in each Vale Giants sponsorship, and from which year to which year?
SELECT T2.placement, T2.year_from, T2.year_to FROM Clubs AS T1 JOIN Deals AS T2 ON T1.club_id = T2.beneficiary WHERE T1.club_name = 'Vale Giants';

-- ? Find the names of clubs that are not sponsored by Fizzwell.
-- ? Which teams have never had a deal with Fizzwell?
SELECT club_name FROM Clubs WHERE club_id NOT IN (SELECT T2.beneficiary FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor WHERE T1.firm_name = 'Fizzwell');

-- ? List the names and revenues of firms whose sector is not banking.
-- ? Which companies work in an industry other than banking, and what is their turnover?
SELECT T2.firm_name, T2.revenue FROM Ref_Sectors AS T1 JOIN Firms AS T2 ON T1.sector_code = T2.sector_code WHERE T1.sector_description != 'Banking';

-- ? For each placement, what are the minimum and maximum amounts?
-- ? Show every logo position with the least and the most money paid for it.
SELECT placement, min(amount), max(amount) FROM Deals GROUP BY placement;

-- ? Give the ids and names of firms with at least two shirt deals.
-- ? Which companies appear on the shirt in 2 or more sponsorships? Show id and name.
SELECT T1.firm_id, T1.firm_name FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor WHERE T2.placement = 'Shirt' GROUP BY T1.firm_id HAVING count(*) >= 2;

-- ? What is the name of the sponsor of the longest deal, by end year minus start year?
-- ? Which company has the agreement with the biggest gap between its last and first year?
SELECT T1.firm_name FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor ORDER BY T2.year_to - T2.year_from DESC LIMIT 1;

-- ? What is the total bonus in deals between firms with over 1000 employees and football clubs?
-- ? How much bonus in all do companies with more than 1000 staff promise to football teams?
SELECT sum(T2.bonus) FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor JOIN Clubs AS T3 ON T2.beneficiary = T3.club_id WHERE T1.num_employees > 1000 AND T3.sport = 'Football';

-- ? Show the cycling or basketball clubs with fewer than 10000 followers.
-- ? Which teams have under 10000 fans and compete in either cycling or basketball?
SELECT club_name FROM Clubs WHERE (sport = 'Cycling' OR sport = 'Basketball') AND followers < 10000;

-- ? How many different sports does Northvault sponsor?
-- ? Count the distinct sports of the teams backed by Northvault.
SELECT count(DISTINCT T3.sport) FROM Firms AS T1 JOIN Deals AS T2 ON T1.firm_id = T2.sponsor JOIN Clubs AS T3 ON T2.beneficiary = T3.club_id WHERE T1.firm_name = 'Northvault';

-- ? List the club names in descending order of their total deal amount.
-- ? Sort the teams by how much sponsorship money they get altogether, most first.
SELECT T1.club_name FROM Clubs AS T1 JOIN Deals AS T2 ON T1.club_id = T2.beneficiary GROUP BY T1.club_id ORDER BY sum(T2.amount) DESC;

-- ? Which firms have a revenue above the average of the banking sector?
-- ? Name the companies whose turnover beats the mean for those in banking.
SELECT firm_name FROM Firms WHERE revenue > (SELECT avg(T2.revenue) FROM Ref_Sectors AS T1 JOIN Firms AS T2 ON T1.sector_code = T2.sector_code WHERE T1.sector_description = 'Banking');

-- ? What is the sector of each firm whose name contains "Mutual"? Give the firm name and the sector description.
-- ? For companies with Mutual in their name, show the name and describe the industry.
SELECT T2.firm_name, T1.sector_description FROM Ref_Sectors AS T1 JOIN Firms AS T2 ON T1.sector_code = T2.sector_code WHERE T2.firm_name LIKE '%Mutual%';

-- ? Find the sponsor ids with a deal ending before 2024 and also a deal ending after 2025.
-- ? Which company ids have both an agreement that expires earlier than 2024 and one that expires later than 2025?
SELECT sponsor FROM Deals WHERE year_to < 2024 INTERSECT SELECT sponsor FROM Deals WHERE year_to > 2025;

-- ? Show the names and followers of clubs having a deal with an amount between 100000 and 300000.
-- ? Which teams have a sponsorship worth from 100000 to 300000, and how many fans do they have?
SELECT T1.club_name, T1.followers FROM Clubs AS T1 JOIN Deals AS T2 ON T1.club_id = T2.beneficiary WHERE T2.amount BETWEEN 100000 AND 300000;
